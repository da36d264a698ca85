-- +goose Up
CREATE TABLE campaigns (
    id           text PRIMARY KEY,
    cinema_id    text NOT NULL REFERENCES cinemas,
    name         text NOT NULL,
    -- pricing.Conditions
    conditions   jsonb NOT NULL,
    members_only boolean NOT NULL DEFAULT false,
    every        integer NOT NULL DEFAULT 1 CONSTRAINT every_positive CHECK (every > 0),
    percent_off  integer NOT NULL DEFAULT 0,
    amount_off   bigint NOT NULL DEFAULT 0,
    valid_from   timestamptz,
    valid_until  timestamptz,
    created_at   timestamptz NOT NULL DEFAULT now(),
    retired_at   timestamptz,
    CONSTRAINT one_kind_of_offer CHECK ((percent_off BETWEEN 1 AND 100 AND amount_off = 0) OR (percent_off = 0 AND amount_off > 0))
);
CREATE INDEX campaigns_by_cinema ON campaigns (cinema_id);
CREATE TRIGGER log_row AFTER INSERT OR UPDATE OR DELETE ON campaigns FOR EACH ROW
    EXECUTE FUNCTION log_row('campaign', '{name,conditions,members_only,every,percent_off,amount_off,valid_from,valid_until}', '{}');

-- A campaign has no cap on its uses, so a hold reads it with the prices and takes no lock.
-- +goose StatementBegin
CREATE FUNCTION running_campaigns(cinema text, at timestamptz) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT jsonb_agg(c ORDER BY created_at, id) FROM campaigns c
            WHERE cinema_id = cinema AND retired_at IS NULL AND tstzrange(valid_from, valid_until) @> at);
END $$;
-- +goose StatementEnd

-- bill.AppliedOffer
ALTER TABLE lines ADD offer jsonb;
CREATE INDEX lines_by_campaign ON lines ((offer->>'campaign_id')) WHERE offer IS NOT NULL;

-- Promo codes that were made together, each for one use.
CREATE TABLE code_batches (
    id          text PRIMARY KEY,
    cinema_id   text NOT NULL REFERENCES cinemas,
    name        text NOT NULL,
    percent_off integer NOT NULL DEFAULT 0,
    amount_off  bigint NOT NULL DEFAULT 0,
    valid_from  timestamptz,
    valid_until timestamptz,
    created_at  timestamptz NOT NULL DEFAULT now(),
    retired_at  timestamptz
);
ALTER TABLE promo_codes ADD batch_id text REFERENCES code_batches;
CREATE INDEX promo_codes_by_batch ON promo_codes (batch_id, code) WHERE batch_id IS NOT NULL;

-- A batch is one event, and not one for each of its codes.
CREATE TRIGGER log_row AFTER INSERT OR UPDATE OR DELETE ON code_batches FOR EACH ROW
    EXECUTE FUNCTION log_row('code_batch', '{name,percent_off,amount_off,valid_from,valid_until}', '{}');
DROP TRIGGER log_row ON promo_codes;
CREATE TRIGGER log_row AFTER INSERT OR UPDATE ON promo_codes FOR EACH ROW WHEN (NEW.batch_id IS NULL)
    EXECUTE FUNCTION log_row('promo_code', '{percent_off,amount_off,max_uses,valid_from,valid_until}', '{}');
CREATE TRIGGER log_end AFTER DELETE ON promo_codes FOR EACH ROW WHEN (OLD.batch_id IS NULL)
    EXECUTE FUNCTION log_row('promo_code', '{percent_off,amount_off,max_uses,valid_from,valid_until}', '{}');

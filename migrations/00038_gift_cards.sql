-- +goose Up
ALTER TABLE cinemas
    -- How long a new card lasts. 0 is for ever.
    ADD gift_card_months       integer NOT NULL DEFAULT 0 CONSTRAINT gift_card_months_not_negative CHECK (gift_card_months >= 0),
    ADD takes_chain_gift_cards boolean NOT NULL DEFAULT false;

-- A card can have several codes, since a mail makes its own each time that it is sent.
CREATE TABLE gift_card_codes (
    hash       bytea PRIMARY KEY,
    account_id text NOT NULL REFERENCES accounts,
    -- The code's last group.
    hint       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- A replaced code pays for nothing, and still finds its card for staff.
    revoked_at timestamptz
);
CREATE INDEX gift_card_codes_by_account ON gift_card_codes (account_id);
CREATE INDEX gift_card_codes_by_hint ON gift_card_codes (hint);
CREATE INDEX gift_cards_by_cinema ON accounts (cinema_id, created_at) WHERE kind = 'gift_card';

CREATE FUNCTION pays_at(a accounts, c cinemas) RETURNS boolean LANGUAGE sql STABLE
    RETURN a.currency = c.currency AND (a.cinema_id = c.id OR a.kind = 'gift_card' AND c.takes_chain_gift_cards);

-- The account's expiry once the entry was made. A refund can put it off, which must not change a past day's report.
ALTER TABLE entries ADD expires_at timestamptz;

-- +goose StatementBegin
CREATE FUNCTION log_card_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data)
    SELECT 'gift_card.' || NEW.kind, cinema_id, jsonb_strip_nulls(jsonb_build_object(
        'id', id, 'amount', NEW.units, 'balance', NEW.balance, 'currency', currency, 'booking_id', NEW.booking_id))
    FROM accounts WHERE id = NEW.account_id AND kind = 'gift_card';
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER log AFTER INSERT ON entries FOR EACH ROW EXECUTE FUNCTION log_card_entry();

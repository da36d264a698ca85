-- +goose Up
-- A later migration makes the view again, with the kinds that have been added.
DROP VIEW attention;

-- A booking is bought by a customer or sold by a member of staff, and keeps the
-- refund terms that it was sold on.
ALTER TABLE bookings
    ALTER customer_id DROP NOT NULL,
    ADD seller_id    text REFERENCES users,
    ADD refund_terms jsonb,
    -- Only a reservation has one: the length of an ordinary hold, which paces it in place of its own weeks.
    ADD usual_hold   interval,
    -- It has no foreign key, since every sale would then lock the cinema's row.
    ADD cinema_id    text;

CREATE FUNCTION refund_terms(c cinemas) RETURNS jsonb LANGUAGE sql STABLE
    RETURN jsonb_build_object('free_minutes', c.free_refund_minutes, 'last_minutes', c.last_refund_minutes, 'fee', c.refund_fee);

-- Nothing sells meanwhile, and building the indexes again is quicker than entering every row in them.
CREATE TEMPORARY TABLE put_off ON COMMIT DROP AS
SELECT indexname, indexdef FROM pg_indexes
WHERE (schemaname, tablename) = (current_schema(), 'bookings') AND indexname NOT IN (SELECT conname FROM pg_constraint);
DO $$ BEGIN EXECUTE (SELECT string_agg(format('DROP INDEX %I', indexname), ';') FROM put_off); END $$;
UPDATE bookings b SET refund_terms = refund_terms(c), cinema_id = c.id,
    seller_id = CASE b.channel WHEN 'counter' THEN b.customer_id END, customer_id = CASE b.channel WHEN 'online' THEN b.customer_id END
FROM shows s JOIN cinemas c ON c.id = s.cinema_id WHERE s.id = b.show_id;
DO $$ BEGIN EXECUTE (SELECT string_agg(indexdef, ';') FROM put_off); END $$;
ALTER TABLE bookings ALTER refund_terms SET NOT NULL, ALTER cinema_id SET NOT NULL;
CREATE INDEX bookings_by_seller ON bookings (seller_id, created_at, id) WHERE seller_id IS NOT NULL;

-- These orders were never decided, and nobody waits for them. A retry submits its own again.
DELETE FROM booking_requests WHERE request IS NOT NULL AND refusal IS NULL;

ALTER TABLE payments
    -- Names the trouble, so that a page can word it.
    ADD trouble_code      text,
    -- When the call that gave the stored checkout began, and when that checkout stops working.
    ADD action_asked_at   timestamptz,
    ADD action_expires_at timestamptz,
    -- When a reservation's checkout ends. Any other ends with its hold.
    ADD closes_at         timestamptz;

ALTER TABLE refunds
    ADD trouble_code text,
    -- When the provider first answered for the current key.
    ADD accepted_at  timestamptz,
    -- When support last chose to send it, knowing of the reversals until then.
    ADD approved_at  timestamptz;
UPDATE refunds SET accepted_at = CASE WHEN trouble LIKE 'The provider has accepted%' THEN attention_at - interval '7 days' ELSE created_at END
WHERE accepted;
ALTER TABLE refunds DROP accepted;
UPDATE refunds SET trouble_code = CASE
    WHEN trouble LIKE 'Paid at the counter%' THEN 'pay_by_hand'
    WHEN trouble LIKE 'The provider took%' THEN 'wrong_amount'
    WHEN trouble LIKE 'Part of this payment%' THEN 'payment_reversed'
    WHEN status = 'failed' THEN 'refund_failed' END
WHERE trouble IS NOT NULL;

ALTER TABLE reversals
    ADD outcome     text NOT NULL DEFAULT 'lost'
        CONSTRAINT reversal_outcome_known CHECK (outcome IN ('inquiry', 'dismissed', 'contested', 'won', 'lost')),
    -- When usher saw the money go, and come back. An inquiry moves none.
    ADD taken_at    timestamptz DEFAULT now(),
    ADD returned_at timestamptz,
    ADD CONSTRAINT money_is_gone_while_contested_or_lost CHECK ((taken_at IS NOT NULL AND returned_at IS NULL) = (outcome IN ('contested', 'lost')));
UPDATE reversals SET taken_at = created_at, outcome = CASE kind WHEN 'dispute' THEN 'contested' ELSE 'lost' END;
-- The outcome of these disputes has never been asked for.
UPDATE payments SET recheck_at = now() WHERE id IN (SELECT payment_id FROM reversals WHERE kind = 'dispute');

-- When a worker began to ask the provider. Until then the notice waits for usher.
ALTER TABLE notices ADD taken_at timestamptz;

-- The rules that several queries need. Each is written here and nowhere else.
--
-- PostgreSQL copies a function in SQL into the query that calls it, unless it has a subquery or is
-- given clock_timestamp(). Then it plans the function anew for every statement. So one with a
-- subquery that sales call is in PL/pgSQL, which keeps its plans.

-- A provider's verified word of payment, stored by the deadline, keeps a hold's
-- seats until it has been read, for at most one more hold. NULL without such a word.
-- +goose StatementBegin
CREATE FUNCTION kept_until(booking text, other_than_payment text DEFAULT '') RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT b.expires_at + coalesce(b.usual_hold, b.expires_at - b.created_at) FROM bookings b WHERE b.id = booking AND b.status = 'held' AND EXISTS (
        SELECT FROM notices n WHERE n.booking_id = booking AND n.handled_at IS NULL AND n.claim = 'paid' AND n.received_at <= b.expires_at
        AND n.payment_id <> other_than_payment));
END $$;
-- +goose StatementEnd

-- What a seat is at an instant: available, held, sold or blocked. A lapsed hold needs no clean-up.
CREATE FUNCTION seat_state(s show_seats, at timestamptz) RETURNS text LANGUAGE sql STABLE
    RETURN CASE WHEN s.state <> 'held' OR s.held_until > at THEN s.state
                WHEN kept_until(s.booking_id) > at THEN 'held'
                WHEN s.block_when_free THEN 'blocked' ELSE 'available' END;

-- Whether a booking has its seats, and its use of a promo code.
CREATE FUNCTION booking_is_live(b bookings, at timestamptz) RETURNS boolean LANGUAGE sql STABLE
    RETURN b.status = 'confirmed' OR b.status = 'held' AND (b.expires_at > at OR (kept_until(b.id) > at) IS TRUE);

-- The counter sells until a show ends.
CREATE FUNCTION sales_close_at(s shows, c cinemas, channel text) RETURNS timestamptz LANGUAGE sql STABLE
    RETURN CASE channel WHEN 'online' THEN least(s.starts_at - make_interval(mins => c.sales_close_minutes), s.ends_at) ELSE s.ends_at END;

-- Whether a channel sells a show: open, or why not.
CREATE FUNCTION sales_state(s shows, c cinemas, channel text, at timestamptz) RETURNS text LANGUAGE sql STABLE
    RETURN CASE WHEN s.status = 'cancelled' THEN 'cancelled'
                WHEN at >= sales_close_at(s, c, channel) THEN 'closed'
                WHEN s.status = 'paused' THEN 'paused'
                WHEN at < s.sales_open_at THEN 'not_open' ELSE 'open' END;

-- Whether money of a payment has gone back at the provider, without usher, since a time or ever.
-- +goose StatementBegin
CREATE FUNCTION payment_is_reversed(payment text, since timestamptz DEFAULT NULL) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM reversals WHERE payment_id = payment AND taken_at > coalesce(since, '-infinity') AND returned_at IS NULL);
END $$;
-- +goose StatementEnd

CREATE FUNCTION payment_status(payment text) RETURNS text LANGUAGE sql STABLE
    RETURN (SELECT status FROM payments WHERE id = payment);

-- Whether a payment could still be paid and should not be. One that has been replaced
-- stays until its successor is open, since the provider may refuse that one.
-- A reservation's checkout also closes when its own time is up, unless the money is on its way.
CREATE FUNCTION payment_must_close(p payments, b bookings) RETURNS boolean LANGUAGE sql STABLE
    RETURN p.finished_at IS NULL AND (b.status <> 'held' OR (p.closes_at <= now() AND p.status <> 'processing') IS TRUE
        OR p.id <> b.payment_id AND payment_status(b.payment_id) <> 'creating');

-- How long a provider may fail before a person is called, and the first gap between
-- rechecks: two minutes, or less where holds are short.
CREATE FUNCTION provider_grace(b bookings) RETURNS interval LANGUAGE sql IMMUTABLE
    RETURN least(b.expires_at - b.created_at, interval '8 minutes') / 4;

-- +goose StatementBegin
CREATE FUNCTION log_show_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, show_id, data)
    SELECT type, NEW.id, data FROM (VALUES
        (OLD.status <> NEW.status, CASE NEW.status WHEN 'scheduled' THEN 'show.resumed' ELSE 'show.' || NEW.status END,
         jsonb_strip_nulls(jsonb_build_object('reason', nullif(NEW.cancel_reason, '')))),
        ((OLD.starts_at, OLD.screen_id) <> (NEW.starts_at, NEW.screen_id), 'show.moved',
         jsonb_build_object('old_starts_at', OLD.starts_at, 'starts_at', NEW.starts_at, 'old_screen_id', OLD.screen_id, 'screen_id', NEW.screen_id)),
        (OLD.base_price <> NEW.base_price, 'show.repriced', jsonb_build_object('old_base_price', OLD.base_price, 'base_price', NEW.base_price))
    ) AS changes (happened, type, data) WHERE happened;
    RETURN NULL;
END $$;

CREATE FUNCTION log_reversal_outcome() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, booking_id, data)
    VALUES ('reversal.' || NEW.outcome, NEW.booking_id, jsonb_build_object('id', NEW.id, 'kind', NEW.kind, 'amount', NEW.amount));
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER log AFTER UPDATE ON shows FOR EACH ROW EXECUTE FUNCTION log_show_change();
CREATE TRIGGER log_outcome AFTER UPDATE ON reversals FOR EACH ROW WHEN (OLD.outcome <> NEW.outcome) EXECUTE FUNCTION log_reversal_outcome();
CREATE INDEX events_by_show ON events (show_id, id) WHERE type LIKE 'show.%';

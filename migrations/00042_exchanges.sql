-- +goose Up
ALTER TABLE cinemas ADD last_exchange_minutes integer NOT NULL DEFAULT 30;

-- An exchange is a booking that replaces tickets of an earlier one.
ALTER TABLE bookings
    ADD replaces_id    text REFERENCES bookings,
    -- The booking with which the chain of exchanges began.
    ADD first_id       text REFERENCES bookings,
    -- Those of its seats that stay sold to the earlier booking until this one is confirmed.
    ADD kept_seats     text[] NOT NULL DEFAULT '{}',
    -- The start of the earliest show that its value was for. Refund deadlines count back from there.
    ADD deadlines_from timestamptz,
    -- The booking whose mailed link made this one, and so opens it.
    ADD made_by_link   text;
CREATE INDEX bookings_by_replaced ON bookings (replaces_id) WHERE replaces_id IS NOT NULL;
CREATE INDEX bookings_by_first ON bookings (first_id) WHERE first_id IS NOT NULL;

-- What an exchange gives up of the booking that it replaces, as its hold saw it.
CREATE TABLE exchanges (
    booking_id text PRIMARY KEY REFERENCES bookings ON DELETE CASCADE,
    tickets    integer[] NOT NULL,
    seats      text[] NOT NULL,
    -- The positions of the lines that go back. A booking fee that the cinema keeps is not among them.
    lines      integer[] NOT NULL,
    -- The part of their worth that pays for the new booking.
    value      bigint NOT NULL CONSTRAINT value_not_negative CHECK (value >= 0),
    -- The earlier booking's refund, once the new tickets are issued.
    refund_id  text UNIQUE REFERENCES refunds ON DELETE CASCADE
);

-- All the bookings that exchanges link to one, with that one.
CREATE FUNCTION linked_bookings(booking text) RETURNS text[] LANGUAGE sql STABLE
    RETURN (SELECT coalesce(b.first_id, b.id) || ARRAY(SELECT id FROM bookings WHERE first_id = coalesce(b.first_id, b.id)) FROM bookings b WHERE b.id = booking);

-- The rows of refunds that concern a booking: its own, their parts that earlier bookings
-- pay, and the difference that went back in the exchange that made it.
CREATE FUNCTION refunds_concerning(booking text) RETURNS text[] LANGUAGE sql STABLE
    RETURN (SELECT own || ARRAY(SELECT id FROM refunds WHERE part_of = ANY (own)) FROM (SELECT ARRAY(
        SELECT id FROM refunds WHERE booking_id = booking
        UNION ALL SELECT refund_id FROM exchanges WHERE booking_id = booking AND refund_id IS NOT NULL) AS own) heads);

-- Whether a payment whose money a booking has, or has had, is reversed.
CREATE FUNCTION booking_is_reversed(booking text) RETURNS boolean LANGUAGE sql STABLE
    RETURN EXISTS (SELECT FROM tenders WHERE booking_id = booking AND payment_is_reversed(payment_id));

-- A booking that the cinema has changed can be exchanged until its show.
CREATE FUNCTION exchanges_close_at(b bookings, s shows, c cinemas) RETURNS timestamptz LANGUAGE sql STABLE
    RETURN s.starts_at - make_interval(mins => CASE WHEN b.changed_by_cinema THEN 0 ELSE c.last_exchange_minutes END);

-- How much later a booking's show is than the one that its refund deadlines count back from.
CREATE FUNCTION minutes_put_off(show text, deadlines_from timestamptz) RETURNS integer LANGUAGE sql STABLE STRICT
    RETURN (SELECT greatest(ceil(extract(epoch FROM starts_at - deadlines_from) / 60), 0)::integer FROM shows WHERE id = show);

-- A booking keeps each refund term that it was sold on, unless today's is kinder, and an exchange
-- puts off no deadline. One that the cinema has changed is refunded in full until the show.
CREATE FUNCTION refund_terms(b bookings, c cinemas) RETURNS jsonb LANGUAGE sql STABLE
    RETURN CASE WHEN b.changed_by_cinema THEN jsonb_build_object('free_minutes', 0, 'last_minutes', 0, 'fee', 0)
           ELSE jsonb_build_object(
               'free_minutes', least((b.refund_terms->'free_minutes')::integer, c.free_refund_minutes) + coalesce(minutes_put_off(b.show_id, b.deadlines_from), 0),
               'last_minutes', least((b.refund_terms->'last_minutes')::integer, c.last_refund_minutes) + coalesce(minutes_put_off(b.show_id, b.deadlines_from), 0),
               'fee', least((b.refund_terms->'fee')::bigint, c.refund_fee),
               'keeps_booking_fee', b.refund_terms @> '{"keeps_booking_fee": true}' AND NOT c.booking_fee_refundable) END;

-- Whether a booking's customer may still have to be reached: it has tickets to use, a gift card
-- that has had no code yet, or money that is not settled, here or in an earlier booking.
CREATE FUNCTION booking_in_use(b bookings) RETURNS boolean LANGUAGE sql STABLE
    RETURN b.status = 'held'
        OR b.status = 'confirmed' AND EXISTS (
            SELECT FROM shows s WHERE s.id = b.show_id
            AND (s.status = 'cancelled' OR s.ends_at > now() AND EXISTS (SELECT FROM tickets WHERE booking_id = b.id AND status = 'valid')))
        OR b.status = 'confirmed' AND b.show_id IS NULL AND EXISTS (
            SELECT FROM sold_cards card WHERE booking_id = b.id AND (expires_at <= now()) IS NOT TRUE
            AND NOT EXISTS (SELECT FROM gift_card_codes WHERE account_id = card.id AND revoked_at IS NULL))
        OR EXISTS (SELECT FROM payments WHERE booking_id = b.id AND finished_at IS NULL)
        OR EXISTS (SELECT FROM refunds WHERE id = ANY ((SELECT refunds_concerning(b.id))::text[]) AND status <> 'succeeded')
        OR EXISTS (SELECT FROM reversals WHERE booking_id = b.id AND (status = 'open' OR outcome IN ('inquiry', 'contested')));

-- +goose StatementBegin
-- A dispute enters the history of each later booking that has the payment's money.
CREATE FUNCTION log_reversal_of_value() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, booking_id, show_id, data)
    SELECT 'exchange.payment_reversed', b.id, b.show_id, jsonb_build_object('booking_id', NEW.booking_id, 'kind', NEW.kind, 'amount', NEW.amount)
    FROM bookings b WHERE b.id = ANY ((SELECT linked_bookings(NEW.booking_id))::text[]) AND b.paid_at IS NOT NULL
    AND EXISTS (SELECT FROM tenders WHERE booking_id = b.id AND payment_id = NEW.payment_id AND from_tender_id IS NOT NULL);
    RETURN NULL;
END $$;

-- The new booking shows how far the refund of its difference has come.
CREATE FUNCTION announce_difference() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('usher', 'booking:' || booking_id) FROM exchanges WHERE refund_id = coalesce(NEW.part_of, NEW.id);
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER announce_difference AFTER UPDATE OF status ON refunds FOR EACH ROW WHEN (NEW.reason = 'exchanged') EXECUTE FUNCTION announce_difference();
CREATE TRIGGER log_value AFTER INSERT ON reversals FOR EACH ROW WHEN (NEW.taken_at IS NOT NULL) EXECUTE FUNCTION log_reversal_of_value();
CREATE TRIGGER log_value_later AFTER UPDATE OF taken_at ON reversals FOR EACH ROW
    WHEN (NEW.taken_at IS NOT NULL AND OLD.taken_at IS DISTINCT FROM NEW.taken_at) EXECUTE FUNCTION log_reversal_of_value();

-- +goose Up
-- booking.CardPrices
ALTER TABLE cinemas
    ADD gift_card_amounts bigint[] NOT NULL DEFAULT '{}',
    ADD gift_card_least   bigint NOT NULL DEFAULT 0,
    ADD gift_card_most    bigint NOT NULL DEFAULT 0;

-- The purchase of a gift card is a booking with no show and no seats.
ALTER TABLE bookings ALTER show_id DROP NOT NULL,
    -- booking.Gift
    ADD gift jsonb,
    DROP CONSTRAINT booking_has_seats,
    ADD CONSTRAINT seats_are_of_a_show CHECK ((show_id IS NULL) = (seats = '{}')) NOT VALID,
    ADD CONSTRAINT gift_has_no_show CHECK ((show_id IS NULL) = (gift IS NOT NULL)) NOT VALID;

-- The card that each confirmed purchase has opened.
CREATE VIEW sold_cards AS
    SELECT e.booking_id, a.id, e.units AS amount, a.balance, a.expires_at, a.frozen_at IS NOT NULL AS frozen,
           EXISTS (SELECT FROM entries WHERE account_id = a.id AND kind = 'replaced') AS replaced
    FROM entries e JOIN accounts a ON a.id = e.account_id WHERE e.kind = 'sold';

-- A purchase is in use, too, until its card has had a code: erasing it would leave nobody a way to the money.
CREATE OR REPLACE FUNCTION booking_in_use(b bookings) RETURNS boolean LANGUAGE sql STABLE
    RETURN b.status = 'held'
        OR b.status = 'confirmed' AND EXISTS (
            SELECT FROM shows s WHERE s.id = b.show_id
            AND (s.status = 'cancelled' OR s.ends_at > now() AND EXISTS (SELECT FROM tickets WHERE booking_id = b.id AND status = 'valid')))
        OR b.status = 'confirmed' AND b.show_id IS NULL AND EXISTS (
            SELECT FROM sold_cards card WHERE booking_id = b.id AND (expires_at <= now()) IS NOT TRUE
            AND NOT EXISTS (SELECT FROM gift_card_codes WHERE account_id = card.id AND revoked_at IS NULL))
        OR EXISTS (SELECT FROM payments WHERE booking_id = b.id AND finished_at IS NULL)
        OR EXISTS (SELECT FROM refunds WHERE booking_id = b.id AND status <> 'succeeded')
        OR EXISTS (SELECT FROM reversals WHERE booking_id = b.id AND (status = 'open' OR outcome IN ('inquiry', 'contested')));

-- A booking's events take their cinema from the booking.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION number_events(batch integer) RETURNS boolean LANGUAGE plpgsql SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    was feed_progress;
    newest bigint := (SELECT coalesce(max(id), 0) FROM events);
    writing text[];
    numbered integer;
    reached bigint;
BEGIN
    IF newest <= (SELECT settled FROM feed_progress) THEN
        RETURN false;
    END IF;
    PERFORM pg_advisory_xact_lock(hashtext('usher: number events'));
    SELECT * INTO was FROM feed_progress;
    -- A transaction takes this lock before it draws an id, and keeps it until its rows are visible.
    writing := ARRAY(SELECT virtualtransaction FROM pg_locks WHERE relation = 'events'::regclass AND mode = 'RowExclusiveLock'
                     AND database = (SELECT oid FROM pg_database WHERE datname = current_database()));

    WITH fresh AS (
        SELECT * FROM events e
        WHERE id > was.settled AND NOT EXISTS (SELECT FROM feed_entries WHERE event_id = e.id AND event_id > was.settled)
        ORDER BY id LIMIT batch
    ), entered AS (
        INSERT INTO feed_entries (position, event_id, cinema_id)
        SELECT (SELECT coalesce(max(position), 0) FROM feed_entries) + row_number() OVER (ORDER BY e.id), e.id, coalesce(
            e.cinema_id,
            (SELECT cinema_id FROM bookings WHERE id = e.booking_id),
            (SELECT cinema_id FROM shows WHERE id = e.show_id),
            (SELECT max(cinema_id) FROM events WHERE show_id = e.show_id AND type LIKE 'show.%'))
        FROM fresh e RETURNING event_id
    )
    SELECT count(*), max(event_id) INTO numbered, reached FROM entered;

    IF NOT was.writers && writing THEN
        UPDATE feed_progress SET seen = newest, writers = writing,
               settled = greatest(settled, least(seen, CASE numbered WHEN batch THEN reached END));
    END IF;
    RETURN numbered = batch;
END $$;
-- +goose StatementEnd

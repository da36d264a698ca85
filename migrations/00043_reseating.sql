-- +goose Up
-- +goose StatementBegin
CREATE FUNCTION log_reseating() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, booking_id, show_id, data)
    SELECT 'booking.reseated', NEW.id, NEW.show_id,
           jsonb_build_object('seats', NEW.seats, 'old_seats', array_agg(was ORDER BY number), 'new_seats', array_agg(seat ORDER BY number))
    FROM unnest(OLD.seats, NEW.seats) WITH ORDINALITY AS moves (was, seat, number) WHERE was IS DISTINCT FROM seat;
    RETURN NULL;
END $$;
-- +goose StatementEnd

-- One place of an unreserved show is as good as another, so a change of those is no news.
CREATE TRIGGER log_reseating AFTER UPDATE OF seats ON bookings FOR EACH ROW
    WHEN (OLD.seats <> NEW.seats AND NOT is_place(NEW.seats[1])) EXECUTE FUNCTION log_reseating();
CREATE TRIGGER count_reseating BEFORE UPDATE OF seats ON bookings FOR EACH ROW
    WHEN (OLD.seats <> NEW.seats AND NOT is_place(NEW.seats[1])) EXECUTE FUNCTION count_change();

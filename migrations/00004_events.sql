-- +goose Up
-- Triggers write the event log, so no code path and no manual UPDATE can skip it.
CREATE TABLE events (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at         timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- "<subject>.<new state>", such as "seat.held" or "refund.succeeded".
    type       text NOT NULL,
    booking_id text,
    show_id    text,
    seat       text,
    source     text NOT NULL DEFAULT coalesce(nullif(current_setting('usher.source', true), ''), 'sql'),
    actor_id   text DEFAULT nullif(current_setting('usher.actor', true), ''),
    data       jsonb NOT NULL DEFAULT '{}'
);
CREATE INDEX events_by_booking ON events (booking_id, id);
CREATE INDEX events_by_seat ON events (show_id, seat, id) WHERE seat IS NOT NULL;

-- +goose StatementBegin
-- log_change(subject) logs a row's new status.
CREATE FUNCTION log_change() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    booking text;
    show text;
    seat text;
    data jsonb;
BEGIN
    IF TG_ARGV[0] = 'booking' THEN
        booking := NEW.id;
        show := NEW.show_id;
        data := jsonb_build_object('seats', NEW.seats, 'total', NEW.total, 'ended_reason', NEW.ended_reason);
    ELSE
        booking := NEW.booking_id;
        CASE TG_ARGV[0]
        WHEN 'payment' THEN
            data := jsonb_build_object('id', NEW.id, 'provider', NEW.provider, 'amount', NEW.amount,
                                       'paid_at', NEW.paid_at, 'assigned_to', NEW.assigned_to);
        WHEN 'refund' THEN
            data := jsonb_build_object('id', NEW.id, 'amount', NEW.amount, 'fee', NEW.fee, 'seats', NEW.seats,
                                       'reason', NEW.reason, 'by_hand', NEW.by_hand);
        WHEN 'reversal' THEN
            data := jsonb_build_object('id', NEW.id, 'kind', NEW.kind, 'amount', NEW.amount);
        WHEN 'ticket' THEN
            show := NEW.show_id;
            seat := NEW.seat;
            data := jsonb_build_object('id', NEW.id);
        END CASE;
    END IF;
    INSERT INTO events (type, booking_id, show_id, seat, data)
    VALUES (TG_ARGV[0] || '.' || NEW.status, booking, show, seat, jsonb_strip_nulls(data));
    PERFORM pg_notify('usher', 'booking:' || booking);
    RETURN NULL;
END $$;

CREATE FUNCTION log_seat_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.booking_id IS NOT NULL AND OLD.booking_id IS DISTINCT FROM NEW.booking_id AND NEW.state <> 'available' THEN
        INSERT INTO events (type, booking_id, show_id, seat) VALUES ('seat.lapsed', OLD.booking_id, NEW.show_id, NEW.seat);
    END IF;
    INSERT INTO events (type, booking_id, show_id, seat)
    VALUES ('seat.' || NEW.state, CASE NEW.state WHEN 'available' THEN OLD.booking_id ELSE NEW.booking_id END, NEW.show_id, NEW.seat);
    PERFORM pg_notify('usher', 'show:' || NEW.show_id);
    RETURN NULL;
END $$;

-- announce(topic, column) tells the change feed that a row has changed.
CREATE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('usher', TG_ARGV[0] || ':' || (to_jsonb(coalesce(NEW, OLD))->>TG_ARGV[1]));
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER log AFTER UPDATE ON show_seats FOR EACH ROW
    WHEN ((OLD.state, OLD.booking_id) IS DISTINCT FROM (NEW.state, NEW.booking_id)) EXECUTE FUNCTION log_seat_change();
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON bookings FOR EACH ROW EXECUTE FUNCTION log_change('booking');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON payments FOR EACH ROW EXECUTE FUNCTION log_change('payment');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON refunds FOR EACH ROW EXECUTE FUNCTION log_change('refund');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON tickets FOR EACH ROW EXECUTE FUNCTION log_change('ticket');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON reversals FOR EACH ROW EXECUTE FUNCTION log_change('reversal');

CREATE TRIGGER announce AFTER UPDATE OF refusal ON booking_requests FOR EACH ROW EXECUTE FUNCTION announce('booking', 'id');
CREATE TRIGGER announce AFTER UPDATE OR DELETE ON shows FOR EACH ROW EXECUTE FUNCTION announce('show', 'id');

-- +goose Up
ALTER TABLE cinemas ADD max_online_seats integer NOT NULL DEFAULT 10;

-- A reservation is a hold that staff have made until a date, and has a usual_hold. Its customer is a guest who stands for the organiser.
ALTER TABLE bookings
    ADD organiser  text NOT NULL DEFAULT '',
    -- When its organiser is next reminded.
    ADD remind_at  timestamptz,
    -- Admits any number of a group's tickets.
    ADD group_code text;
CREATE UNIQUE INDEX bookings_by_group_code ON bookings (group_code) WHERE group_code IS NOT NULL;
CREATE INDEX bookings_by_part_of_organiser ON bookings USING gin (organiser gin_trgm_ops) WHERE organiser <> '';
CREATE INDEX open_reservations ON bookings (cinema_id) WHERE status = 'held' AND usual_hold IS NOT NULL;
CREATE TRIGGER count_group_change BEFORE UPDATE OF expires_at, organiser ON bookings FOR EACH ROW
    WHEN (OLD.usual_hold IS NOT NULL AND (OLD.expires_at, OLD.organiser) <> (NEW.expires_at, NEW.organiser)) EXECUTE FUNCTION count_change();

-- The tickets that one scan of a group's code has used.
CREATE TABLE group_admissions (
    id          text PRIMARY KEY,
    booking_id  text NOT NULL REFERENCES bookings,
    ticket_ids  text[] NOT NULL,
    admitted_at timestamptz NOT NULL,
    undone_at   timestamptz
);
CREATE INDEX group_admissions_by_booking ON group_admissions (booking_id);

-- Reminders come three days and one day before the deadline, but never within an hour of other news.
CREATE FUNCTION next_reminder(deadline timestamptz, at timestamptz) RETURNS timestamptz LANGUAGE sql STABLE
    RETURN (SELECT min(deadline - ahead) FROM unnest(ARRAY[interval '72 hours', interval '24 hours']) AS ahead WHERE deadline - ahead > at + interval '1 hour');

-- A reservation that is too short for those has one, halfway.
CREATE FUNCTION first_reminder(deadline timestamptz, at timestamptz) RETURNS timestamptz LANGUAGE sql STABLE
    RETURN coalesce(next_reminder(deadline, at), at + (deadline - at) / 2);

-- +goose Up
-- A queue works like a ticket dispenser: a position is a place's number less
-- the last number called, so nobody has to count rows.
CREATE TABLE waiting_rooms (
    show_id           text PRIMARY KEY REFERENCES shows ON DELETE CASCADE,
    admit_per_minute  integer NOT NULL CONSTRAINT rate_positive CHECK (admit_per_minute > 0),
    max_active        integer NOT NULL CONSTRAINT max_active_positive CHECK (max_active > 0),
    admission_seconds integer NOT NULL CONSTRAINT admission_positive CHECK (admission_seconds > 0),
    issued            bigint NOT NULL DEFAULT 0,
    called            bigint NOT NULL DEFAULT 0,
    -- The last number issued before sales opened; 0 once those are shuffled.
    lobby_end         bigint NOT NULL DEFAULT 0,
    -- Changes with each shuffle, which voids the numbers that processes remember.
    numbering         uuid NOT NULL DEFAULT gen_random_uuid(),
    next_admission_at timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT only_issued_numbers_are_called CHECK (called <= issued)
);

CREATE TABLE queue_places (
    show_id        text NOT NULL REFERENCES waiting_rooms ON DELETE CASCADE,
    customer_id    text NOT NULL REFERENCES users ON DELETE CASCADE,
    number         bigint NOT NULL,
    admitted_at    timestamptz,
    admitted_until timestamptz,
    PRIMARY KEY (show_id, customer_id)
);
CREATE INDEX places_waiting ON queue_places (show_id, number) WHERE admitted_at IS NULL;
CREATE INDEX places_admitted ON queue_places (show_id, admitted_until) WHERE admitted_until IS NOT NULL;

-- An admission ends with its time or with a purchase: nothing has to clean it up.
CREATE VIEW admissions AS
    SELECT show_id, customer_id, admitted_until FROM queue_places p
    WHERE admitted_until > now() AND NOT EXISTS (
        SELECT FROM bookings b
        WHERE b.customer_id = p.customer_id AND b.show_id = p.show_id AND b.created_at >= p.admitted_at AND b.paid_at IS NOT NULL);

-- A seat map says whether its show has a room.
CREATE TRIGGER announce_show AFTER INSERT OR DELETE ON waiting_rooms FOR EACH ROW EXECUTE FUNCTION announce('show', 'show_id');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE OF admit_per_minute, called, numbering ON waiting_rooms
    FOR EACH ROW EXECUTE FUNCTION announce('room', 'show_id');

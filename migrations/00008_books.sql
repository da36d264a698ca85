-- +goose Up
-- The answer given to each named scan, so that a retry gets it again whatever
-- has become of the ticket since.
CREATE TABLE scans (
    ticket_id text NOT NULL REFERENCES tickets,
    user_id   text NOT NULL,
    scan_id   text NOT NULL,
    answer    jsonb NOT NULL,
    PRIMARY KEY (ticket_id, user_id, scan_id)
);

-- The day that a cinema counts an instant to: a show at 00:30 belongs to the evening before.
CREATE FUNCTION business_day(at timestamptz, time_zone text, day_starts_hour integer) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((at AT TIME ZONE time_zone) - make_interval(hours => day_starts_hour))::date;

-- Every index here is paid for by sales, so each leaves out the rows that it can.
CREATE INDEX bookings_by_creation ON bookings (created_at);
CREATE INDEX bookings_by_sale ON bookings (paid_at) WHERE paid_at IS NOT NULL;
CREATE INDEX bookings_by_email ON bookings (email) WHERE email <> '';
-- The end of a number is the same with or without its country code.
CREATE INDEX bookings_by_phone ON bookings (right(phone, 5)) WHERE phone <> '';
CREATE INDEX payments_returned ON payments (paid_at) WHERE assigned_to = 'return';
CREATE INDEX refunds_by_creation ON refunds (created_at);

-- Shows of 200 seats and 50 bookings, spread over a year whose last week is still
-- to come. It passes the audit, and is the same every time.
SET LOCAL session_replication_role = replica; -- No triggers, and no checks of foreign keys.
SET LOCAL work_mem = '256MB';
SET LOCAL maintenance_work_mem = '512MB';

-- Building an index at the end is much quicker than keeping it up.
CREATE TEMP TABLE put_off ON COMMIT DROP AS
    SELECT indexname, indexdef FROM pg_indexes WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint);
DO $$ BEGIN EXECUTE (SELECT string_agg('DROP INDEX ' || indexname, ';') FROM put_off); END $$;

CREATE FUNCTION pg_temp.id(kind text, n bigint) RETURNS text IMMUTABLE RETURN left(md5(kind || n::text), 26);
CREATE FUNCTION pg_temp.seat(n integer) RETURNS text IMMUTABLE RETURN chr(65 + n / 20) || (n % 20 + 1)::text;
-- Multiplying by an odd number scatters the codes and keeps them distinct.
CREATE FUNCTION pg_temp.code(n bigint) RETURNS text IMMUTABLE
    RETURN overlay(upper(lpad(to_hex(n * 2654435761 % 4294967296), 8, '0')) PLACING '-' FROM 5 FOR 0);

INSERT INTO cinemas (id, name, city, time_zone, currency) VALUES
    ('cinema0', 'Bund', 'Shanghai', 'Asia/Shanghai', 'CNY'), ('cinema1', 'Pudong', 'Shanghai', 'Asia/Shanghai', 'CNY'),
    ('cinema2', 'Sanlitun', 'Beijing', 'Asia/Shanghai', 'CNY'), ('cinema3', 'Mitte', 'Berlin', 'Europe/Berlin', 'EUR');
INSERT INTO screens (id, cinema_id, name, plan)
    SELECT 'screen' || n, 'cinema' || n / 2, 'Screen ' || n % 2 + 1,
           (SELECT jsonb_agg(jsonb_build_object('label', chr(65 + r), 'seats', repeat('S', 20))) FROM generate_series(0, 9) r)
    FROM generate_series(0, 7) n;
INSERT INTO seats (screen_id, seat) SELECT 'screen' || s, pg_temp.seat(n) FROM generate_series(0, 7) s, generate_series(0, 199) n;
INSERT INTO movies (id, title, runtime_minutes, released_on)
    SELECT 'movie' || n, 'Movie ' || n, 120, current_date - 365 + n * 365 / 200 FROM generate_series(0, 209) n;
INSERT INTO users (id, email) SELECT pg_temp.id('user', n), CASE WHEN n % 4 = 0 THEN 'user' || n || '@example.com' END
    FROM generate_series(0, 99999) n;
INSERT INTO users (id, name) SELECT 'cashier' || n, 'Cashier ' || n FROM generate_series(0, 7) n;
INSERT INTO grants (user_id, role, cinema_id) SELECT 'cashier' || n, 'cashier', 'cinema' || n / 2 FROM generate_series(0, 7) n;

CREATE TEMP TABLE show ON COMMIT DROP AS
    SELECT n, pg_temp.id('show', n) AS id, 'cinema' || n % 8 / 2 AS cinema_id,
           date_trunc('hour', now()) - interval '358 days' + n / 8 * interval '70000 hours' / shows AS starts_at
    FROM CAST(current_setting('year.shows') AS integer) shows, generate_series(0, shows - 1) n;
INSERT INTO shows (id, movie_id, screen_id, cinema_id, starts_at, ends_at, busy_until, base_price)
    SELECT id, 'movie' || n / 50 + n % 10, 'screen' || n % 8, cinema_id, starts_at, starts_at + '2h', starts_at + '2h', 4500 FROM show;

-- Of 100 bookings, 10 are sold at the counter, 4 are refunded, 10 expire, and 1 more is paid too late.
CREATE TEMP TABLE sale ON COMMIT DROP AS
    SELECT n, pg_temp.id('booking', n) AS id, pg_temp.id('payment', n) AS payment_id, pg_temp.id('refund', n) AS refund_id,
           show_id, currency, screen, created_at, size, size * 4500 AS total, place,
           CASE WHEN luck < 10 THEN 'counter' WHEN luck < 14 THEN 'refunded' WHEN luck < 24 THEN 'expired'
                WHEN luck < 25 THEN 'late' ELSE 'sold' END AS fate
    FROM (SELECT s.n * 50 + k AS n, s.id AS show_id, c.currency, s.n % 8 AS screen, k % 3 + 1 AS size, k * 4 AS place,
                 (s.n * 50 + k) * 37 % 101 AS luck,
                 least(s.starts_at, now()) - interval '3 hours' - k * interval '83 minutes' - s.n % 997 * interval '1 second' AS created_at
          FROM show s JOIN cinemas c ON c.id = s.cinema_id, generate_series(0, 49) k) draw
    ORDER BY created_at;

INSERT INTO bookings (id, reference, customer_id, show_id, channel, status, ended_reason, seats, items, total, currency,
                      email, phone, payment_id, created_at, expires_at, paid_at, ended_at)
    SELECT id, pg_temp.code(n), CASE fate WHEN 'counter' THEN 'cashier' || screen ELSE pg_temp.id('user', n % 100000) END, show_id,
           CASE fate WHEN 'counter' THEN 'counter' ELSE 'online' END,
           CASE WHEN fate = 'refunded' THEN 'cancelled' WHEN fate IN ('expired', 'late') THEN 'expired' ELSE 'confirmed' END,
           CASE WHEN fate = 'refunded' THEN 'refunded' WHEN fate IN ('expired', 'late') THEN 'timeout' END,
           chosen.seats, chosen.items, total, currency,
           CASE WHEN fate <> 'counter' THEN 'user' || n % 100000 || '@example.com' ELSE '' END,
           CASE WHEN fate <> 'counter' AND n % 2 = 0 THEN '+86138' || lpad((n % 100000 * 997)::text, 8, '0') ELSE '' END,
           payment_id, created_at, created_at + '8m',
           CASE WHEN fate NOT IN ('expired', 'late') THEN created_at + '1m' END,
           CASE WHEN fate NOT IN ('sold', 'counter') THEN created_at + '8m' END
    FROM sale, LATERAL (
        SELECT array_agg(pg_temp.seat(i)) AS seats,
               jsonb_agg(jsonb_build_object('seat', pg_temp.seat(i), 'type', 'adult', 'price', 4500)) AS items
        FROM generate_series(place, place + size - 1) i) chosen;

INSERT INTO payments (id, booking_id, provider, terms, description, amount, currency, status, provider_ref, transaction_ref,
                      paid_amount, paid_currency, paid_at, assigned_to, created_at, finished_at)
    SELECT payment_id, id, CASE WHEN fate = 'counter' THEN 'counter' ELSE 'sandbox' END,
           jsonb_build_object('method', CASE WHEN fate = 'counter' THEN 'cash' ELSE 'card' END),
           'Tickets', total, currency, CASE WHEN paid THEN 'paid' ELSE 'closed' END, 'cs_' || payment_id,
           CASE WHEN paid THEN 'pi_' || payment_id ELSE '' END, CASE WHEN paid THEN total ELSE 0 END, CASE WHEN paid THEN currency ELSE '' END,
           CASE WHEN fate = 'late' THEN created_at + '9m' WHEN paid THEN created_at + '1m' END,
           CASE WHEN fate = 'late' THEN 'return' WHEN paid THEN 'tickets' END, created_at, created_at + '9m'
    FROM sale, LATERAL (SELECT fate <> 'expired' AS paid) outcome;

-- One refund in 500 has failed and waits for a person.
INSERT INTO refunds (id, booking_id, payment_id, amount, fee, seats, reason, status, provider_key, accepted, trouble, attention_at, created_at)
    SELECT refund_id, id, payment_id, total - fee, fee,
           CASE fate WHEN 'late' THEN '{}' ELSE ARRAY(SELECT pg_temp.seat(i) FROM generate_series(place, place + size - 1) i) END,
           CASE fate WHEN 'late' THEN 'late_payment' ELSE 'customer' END, CASE WHEN failed THEN 'failed' ELSE 'succeeded' END, refund_id, true,
           CASE WHEN failed THEN 'The card is closed.' END, CASE WHEN failed THEN created_at + '10m' END, created_at + '10m'
    FROM sale, LATERAL (SELECT CASE fate WHEN 'late' THEN 0 ELSE 500 END AS fee, n % 500 = 0 AS failed) outcome
    WHERE fate IN ('refunded', 'late');

INSERT INTO tickets (id, booking_id, show_id, seat, price, code, status, refund_id)
    SELECT pg_temp.id('ticket', n * 4 + i), id, show_id, pg_temp.seat(place + i), 4500, pg_temp.code(n * 4 + i) || '-YEAR-0000',
           CASE fate WHEN 'refunded' THEN 'void' ELSE 'valid' END, CASE fate WHEN 'refunded' THEN refund_id END
    FROM sale, generate_series(0, size - 1) i WHERE fate NOT IN ('expired', 'late');

INSERT INTO show_seats (show_id, seat, state, booking_id)
    SELECT s.id, pg_temp.seat(i), CASE WHEN sale.id IS NULL THEN 'available' ELSE 'sold' END, sale.id
    FROM show s CROSS JOIN generate_series(0, 199) i
    LEFT JOIN sale ON sale.n = s.n * 50 + i / 4 AND i % 4 < sale.size AND sale.fate IN ('sold', 'counter')
    ORDER BY s.n, i;

INSERT INTO events (at, type, booking_id, show_id, seat)
    SELECT created_at, type, id, show_id, seat FROM sale, LATERAL (SELECT fate NOT IN ('expired', 'late') AS sold) outcome, LATERAL (
        SELECT unnest('{booking.held,payment.creating,payment.open}'
                      || CASE WHEN sold THEN '{payment.paid,booking.confirmed}' ELSE '{booking.expired,payment.closed}' END::text[]), NULL
        UNION ALL
        SELECT unnest(CASE WHEN sold THEN '{seat.held,seat.sold,ticket.valid}' ELSE '{seat.held,seat.available}' END::text[]), pg_temp.seat(i)
        FROM generate_series(place, place + size - 1) i) story (type, seat);
INSERT INTO messages (id, kind, booking_id, created_at, delivered_at)
    SELECT id, 'booking_confirmed', id, paid_at, paid_at FROM bookings WHERE paid_at IS NOT NULL;

DO $$ BEGIN EXECUTE (SELECT string_agg(indexdef, ';') FROM put_off); END $$;

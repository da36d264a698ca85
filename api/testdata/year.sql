-- A year of a small chain: 10,000 shows of 200 seats, the last week of them still
-- to come, and 500,000 bookings. It keeps the five promises, and is the same every time.
SET LOCAL session_replication_role = replica; -- No triggers, and no checks of foreign keys.
SET LOCAL work_mem = '256MB';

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
INSERT INTO seats (screen_id, seat) SELECT id, pg_temp.seat(n) FROM screens, generate_series(0, 199) n;
INSERT INTO movies (id, title, runtime_minutes, released_on)
    SELECT 'movie' || n, 'Movie ' || n, 120, current_date - 365 + n * 365 / 200 FROM generate_series(0, 209) n;
INSERT INTO users (id, email) SELECT pg_temp.id('user', n), CASE WHEN n % 4 = 0 THEN 'user' || n || '@example.com' END
    FROM generate_series(0, 99999) n;
INSERT INTO users (id, name) SELECT 'cashier' || n, 'Cashier ' || n FROM generate_series(0, 7) n;
INSERT INTO grants (user_id, role, cinema_id) SELECT 'cashier' || n, 'cashier', 'cinema' || n / 2 FROM generate_series(0, 7) n;

CREATE TEMP TABLE show ON COMMIT DROP AS
    SELECT n, pg_temp.id('show', n) AS id, 'cinema' || n % 8 / 2 AS cinema_id,
           date_trunc('hour', now()) - interval '358 days' + n / 8 * interval '7 hours' AS starts_at
    FROM generate_series(0, 9999) n;
INSERT INTO shows (id, movie_id, screen_id, cinema_id, starts_at, ends_at, busy_until, base_price)
    SELECT id, 'movie' || n / 50 + n % 10, 'screen' || n % 8, cinema_id, starts_at, starts_at + '2h', starts_at + '2h', 4500 FROM show;

-- Of 100 bookings, 10 are sold at the counter, 4 are refunded, 10 expire, and 1 more is paid too late.
CREATE TEMP TABLE sale ON COMMIT DROP AS
    SELECT n, pg_temp.id('booking', n) AS id, pg_temp.id('payment', n) AS payment_id, pg_temp.id('refund', n) AS refund_id,
           show_id, cinema_id, currency, screen, created_at, size, size * 4500 AS total, place,
           CASE WHEN luck < 10 THEN 'counter' WHEN luck < 14 THEN 'refunded' WHEN luck < 24 THEN 'expired'
                WHEN luck < 25 THEN 'late' ELSE 'sold' END AS fate
    FROM (SELECT s.n * 50 + k AS n, s.id AS show_id, s.cinema_id, c.currency, s.n % 8 AS screen, k % 3 + 1 AS size, k * 4 AS place,
                 (s.n * 50 + k) * 37 % 101 AS luck,
                 least(s.starts_at, now()) - interval '3 hours' - k * interval '83 minutes' - s.n % 997 * interval '1 second' AS created_at
          FROM show s JOIN cinemas c ON c.id = s.cinema_id, generate_series(0, 49) k) draw
    ORDER BY created_at;

INSERT INTO bookings (id, reference, customer_id, seller_id, refund_terms, cinema_id, show_id, channel, status, ended_reason, seats, total, currency,
                      email, phone, payment_id, created_at, expires_at, paid_at, ended_at)
    SELECT id, pg_temp.code(n), CASE WHEN fate <> 'counter' THEN pg_temp.id('user', n % 100000) END,
           CASE fate WHEN 'counter' THEN 'cashier' || screen END, '{"free_minutes": 120, "last_minutes": 30, "fee": 500}', cinema_id, show_id,
           CASE fate WHEN 'counter' THEN 'counter' ELSE 'online' END,
           CASE WHEN fate = 'refunded' THEN 'cancelled' WHEN fate IN ('expired', 'late') THEN 'expired' ELSE 'confirmed' END,
           CASE WHEN fate = 'refunded' THEN 'refunded' WHEN fate IN ('expired', 'late') THEN 'timeout' END,
           chosen.seats, total, currency,
           CASE WHEN fate <> 'counter' THEN 'user' || n % 100000 || '@example.com' ELSE '' END,
           CASE WHEN fate <> 'counter' AND n % 2 = 0 THEN '+86138' || lpad((n % 100000 * 997)::text, 8, '0') ELSE '' END,
           payment_id, created_at, created_at + '8m',
           CASE WHEN fate NOT IN ('expired', 'late') THEN created_at + '1m' END,
           CASE WHEN fate NOT IN ('sold', 'counter') THEN created_at + '8m' END
    FROM sale, LATERAL (
        SELECT array_agg(pg_temp.seat(i)) AS seats FROM generate_series(place, place + size - 1) i) chosen;
INSERT INTO lines (booking_id, position, kind, ticket, type, price, amount) SELECT id, i, 'ticket', i, 'adult', 4500, 4500 FROM sale, generate_series(1, size) i;

INSERT INTO payments (id, booking_id, provider, terms, description, amount, currency, status, provider_ref, transaction_ref,
                      paid_amount, paid_currency, paid_at, assigned_to, created_at, finished_at)
    SELECT payment_id, id, CASE WHEN fate = 'counter' THEN 'counter' WHEN currency = 'CNY' THEN 'wechat' ELSE 'stripe' END,
           jsonb_build_object('method', CASE WHEN fate = 'counter' THEN 'cash' WHEN currency = 'CNY' THEN 'native' ELSE 'card' END),
           'Tickets', total, currency, CASE WHEN paid THEN 'paid' ELSE 'closed' END, 'cs_' || payment_id,
           CASE WHEN paid THEN 'pi_' || payment_id ELSE '' END, CASE WHEN paid THEN total ELSE 0 END, CASE WHEN paid THEN currency ELSE '' END,
           CASE WHEN fate = 'late' THEN created_at + '9m' WHEN paid THEN created_at + '1m' END,
           CASE WHEN fate = 'late' THEN 'return' WHEN paid THEN 'tickets' END, created_at, created_at + '9m'
    FROM sale, LATERAL (SELECT fate <> 'expired' AS paid) outcome;
INSERT INTO tenders (id, booking_id, source, amount, payment_id) SELECT id, booking_id, 'payment', paid_amount, id FROM payments WHERE assigned_to = 'tickets';

-- One refund in 500 has failed and waits for a person.
INSERT INTO refunds (id, booking_id, payment_id, tender_id, amount, fee, seats, reason, status, provider_key, accepted_at, trouble, attention_at, created_at)
    SELECT refund_id, id, payment_id, CASE fate WHEN 'refunded' THEN payment_id END, total - fee, fee,
           CASE fate WHEN 'late' THEN '{}' ELSE ARRAY(SELECT pg_temp.seat(i) FROM generate_series(place, place + size - 1) i) END,
           CASE fate WHEN 'late' THEN 'late_payment' ELSE 'customer' END, CASE WHEN failed THEN 'failed' ELSE 'succeeded' END, refund_id, created_at + '10m',
           CASE WHEN failed THEN 'The card is closed.' END, CASE WHEN failed THEN created_at + '10m' END, created_at + '10m'
    FROM sale, LATERAL (SELECT CASE fate WHEN 'late' THEN 0 ELSE 500 END AS fee, n % 500 = 0 AS failed) outcome
    WHERE fate IN ('refunded', 'late');

INSERT INTO tickets (id, booking_id, show_id, number, seat, price, code, status, refund_id)
    SELECT pg_temp.id('ticket', n * 4 + i), id, show_id, i + 1, pg_temp.seat(place + i), 4500, pg_temp.code(n * 4 + i) || '-YEAR-0000',
           CASE fate WHEN 'refunded' THEN 'void' ELSE 'valid' END, CASE fate WHEN 'refunded' THEN refund_id END
    FROM sale, generate_series(0, size - 1) i WHERE fate NOT IN ('expired', 'late');
INSERT INTO refund_lines (refund_id, booking_id, position, amount) SELECT refund_id, booking_id, number, price FROM tickets WHERE status = 'void';

INSERT INTO show_seats (show_id, seat, state, booking_id)
    SELECT s.id, pg_temp.seat(i), CASE WHEN sale.id IS NULL THEN 'available' ELSE 'sold' END, sale.id
    FROM show s CROSS JOIN generate_series(0, 199) i
    LEFT JOIN sale ON sale.n = s.n * 50 + i / 4 AND i % 4 < sale.size AND sale.fate IN ('sold', 'counter')
    ORDER BY s.n, i;

-- The log is only ever read by its keys, so it has just one event for each ticket.
INSERT INTO events (type, booking_id, show_id, seat) SELECT 'ticket.' || status, booking_id, show_id, seat FROM tickets;
INSERT INTO messages (id, kind, booking_id, created_at, delivered_at)
    SELECT id, 'booking_confirmed', id, paid_at, paid_at FROM bookings WHERE paid_at IS NOT NULL;

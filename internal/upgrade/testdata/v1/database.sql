SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public;
COMMENT ON EXTENSION btree_gist IS 'support for indexing common datatypes in GiST';
CREATE FUNCTION public.announce() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('usher', TG_ARGV[0] || ':' || (to_jsonb(coalesce(NEW, OLD))->>TG_ARGV[1]));
    RETURN NULL;
END $$;
CREATE FUNCTION public.business_day(at timestamp with time zone, time_zone text, day_starts_hour integer) RETURNS date
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (((at AT TIME ZONE time_zone) - make_interval(hours => day_starts_hour)))::date;
CREATE FUNCTION public.log_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    changed jsonb := to_jsonb(NEW);
    booking text := coalesce(changed->>'booking_id', NEW.id);
BEGIN
    INSERT INTO events (type, booking_id, show_id, seat, data)
    SELECT TG_ARGV[0] || '.' || NEW.status, booking, changed->>'show_id', changed->>'seat',
           coalesce(jsonb_object_agg(name, changed->name) FILTER (WHERE changed->>name <> ''), '{}')
    FROM unnest(TG_ARGV[1:]) AS name;
    PERFORM pg_notify('usher', 'booking:' || booking);
    RETURN NULL;
END $$;
CREATE FUNCTION public.log_seat_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF OLD.booking_id IS NOT NULL AND OLD.booking_id IS DISTINCT FROM NEW.booking_id AND NEW.state <> 'available' THEN
        INSERT INTO events (type, booking_id, show_id, seat) VALUES ('seat.lapsed', OLD.booking_id, NEW.show_id, NEW.seat);
    END IF;
    INSERT INTO events (type, booking_id, show_id, seat)
    VALUES ('seat.' || NEW.state, CASE NEW.state WHEN 'available' THEN OLD.booking_id ELSE NEW.booking_id END, NEW.show_id, NEW.seat);
    PERFORM pg_notify('usher', 'show:' || NEW.show_id);
    RETURN NULL;
END $$;
CREATE FUNCTION public.revoke_links() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM tokens WHERE user_id = NEW.customer_id AND booking_id = NEW.id;
    RETURN NULL;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.bookings (
    id text NOT NULL,
    reference text NOT NULL,
    customer_id text NOT NULL,
    show_id text NOT NULL,
    channel text NOT NULL,
    status text NOT NULL,
    ended_reason text,
    seats text[] NOT NULL,
    items jsonb NOT NULL,
    total bigint NOT NULL,
    currency text NOT NULL,
    promo_code_id text,
    email text DEFAULT ''::text NOT NULL,
    phone text DEFAULT ''::text NOT NULL,
    language text DEFAULT 'en'::text NOT NULL,
    payment_id text,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    paid_at timestamp with time zone,
    ended_at timestamp with time zone,
    adopt_after timestamp with time zone,
    CONSTRAINT booking_status_known CHECK ((status = ANY (ARRAY['held'::text, 'confirmed'::text, 'expired'::text, 'cancelled'::text]))),
    CONSTRAINT channel_known CHECK ((channel = ANY (ARRAY['online'::text, 'counter'::text]))),
    CONSTRAINT confirmed_booking_is_paid CHECK (((status <> 'confirmed'::text) OR (paid_at IS NOT NULL))),
    CONSTRAINT ended_booking_has_reason CHECK (((ended_reason IS NOT NULL) = (status = ANY (ARRAY['expired'::text, 'cancelled'::text])))),
    CONSTRAINT total_not_negative CHECK ((total >= 0))
);
CREATE TABLE public.queue_places (
    show_id text NOT NULL,
    customer_id text NOT NULL,
    number bigint NOT NULL,
    admitted_at timestamp with time zone,
    admitted_until timestamp with time zone
);
CREATE VIEW public.admissions AS
 SELECT p.show_id,
    p.customer_id,
    p.admitted_until
   FROM public.queue_places p
  WHERE ((p.admitted_until > now()) AND (NOT (EXISTS ( SELECT
           FROM public.bookings b
          WHERE ((b.customer_id = p.customer_id) AND (b.show_id = p.show_id) AND (b.created_at >= p.admitted_at) AND (b.paid_at IS NOT NULL))))));
CREATE TABLE public.payments (
    id text NOT NULL,
    booking_id text NOT NULL,
    provider text NOT NULL,
    terms jsonb NOT NULL,
    description text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    status text DEFAULT 'creating'::text NOT NULL,
    provider_ref text DEFAULT ''::text NOT NULL,
    transaction_ref text DEFAULT ''::text NOT NULL,
    action jsonb,
    paid_amount bigint DEFAULT 0 NOT NULL,
    paid_currency text DEFAULT ''::text NOT NULL,
    paid_at timestamp with time zone,
    assigned_to text,
    trouble text,
    attention_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    recheck_at timestamp with time zone,
    CONSTRAINT assignment_known CHECK ((assigned_to = ANY (ARRAY['tickets'::text, 'return'::text]))),
    CONSTRAINT paid_money_is_assigned CHECK (((status = 'paid'::text) = (assigned_to IS NOT NULL))),
    CONSTRAINT payment_status_known CHECK ((status = ANY (ARRAY['creating'::text, 'open'::text, 'processing'::text, 'paid'::text, 'closed'::text])))
);
CREATE TABLE public.refunds (
    id text NOT NULL,
    booking_id text NOT NULL,
    payment_id text,
    amount bigint NOT NULL,
    fee bigint DEFAULT 0 NOT NULL,
    seats text[] DEFAULT '{}'::text[] NOT NULL,
    reason text NOT NULL,
    status text NOT NULL,
    fingerprint text DEFAULT ''::text NOT NULL,
    provider_key text NOT NULL,
    provider_ref text DEFAULT ''::text NOT NULL,
    accepted boolean DEFAULT false NOT NULL,
    by_hand boolean DEFAULT false NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    trouble text,
    attention_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    recheck_at timestamp with time zone,
    CONSTRAINT fee_not_negative CHECK ((fee >= 0)),
    CONSTRAINT money_goes_back_to_a_payment CHECK (((payment_id IS NOT NULL) OR (amount = 0))),
    CONSTRAINT refund_not_negative CHECK ((amount >= 0)),
    CONSTRAINT refund_status_known CHECK ((status = ANY (ARRAY['pending'::text, 'succeeded'::text, 'failed'::text])))
);
CREATE TABLE public.reversals (
    id text NOT NULL,
    booking_id text NOT NULL,
    payment_id text NOT NULL,
    ref text NOT NULL,
    kind text NOT NULL,
    amount bigint NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT reversal_status_known CHECK ((status = ANY (ARRAY['open'::text, 'resolved'::text])))
);
CREATE VIEW public.attention AS
 SELECT refunds.booking_id,
    'refund'::text AS kind,
    refunds.id AS subject_id,
    refunds.trouble AS cause,
    refunds.attention_at AS since
   FROM public.refunds
  WHERE ((refunds.status <> 'succeeded'::text) AND (refunds.attention_at <= now()))
UNION ALL
 SELECT payments.booking_id,
    'payment'::text AS kind,
    payments.id AS subject_id,
    payments.trouble AS cause,
    payments.attention_at AS since
   FROM public.payments
  WHERE (payments.attention_at <= now())
UNION ALL
 SELECT reversals.booking_id,
    'reversal'::text AS kind,
    reversals.id AS subject_id,
    format('A %s of %s was made at the provider (%s).'::text, reversals.kind, reversals.amount, reversals.ref) AS cause,
    reversals.created_at AS since
   FROM public.reversals
  WHERE (reversals.status = 'open'::text)
UNION ALL
 SELECT bookings.id AS booking_id,
    'hold'::text AS kind,
    bookings.id AS subject_id,
    'The hold is long past its deadline: no worker seems to be running.'::text AS cause,
    bookings.expires_at AS since
   FROM public.bookings
  WHERE ((bookings.status = 'held'::text) AND (bookings.expires_at < (now() - '00:10:00'::interval)));
CREATE TABLE public.booking_requests (
    id text NOT NULL,
    fingerprint text NOT NULL,
    request jsonb,
    start_by timestamp with time zone NOT NULL,
    refusal jsonb
);
CREATE TABLE public.cinemas (
    id text NOT NULL,
    name text NOT NULL,
    city text NOT NULL,
    time_zone text NOT NULL,
    currency text NOT NULL,
    no_orphan_seats boolean DEFAULT false NOT NULL,
    cleaning_minutes integer DEFAULT 0 NOT NULL,
    sales_close_minutes integer DEFAULT 0 NOT NULL,
    free_refund_minutes integer DEFAULT 120 NOT NULL,
    last_refund_minutes integer DEFAULT 30 NOT NULL,
    refund_fee bigint DEFAULT 0 NOT NULL,
    check_in_minutes integer DEFAULT 60 NOT NULL,
    day_starts_hour integer DEFAULT 6 NOT NULL,
    ticket_types text[] DEFAULT '{adult,child,student,senior}'::text[] NOT NULL,
    price_rules jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone,
    CONSTRAINT refund_fee_not_negative CHECK ((refund_fee >= 0)),
    CONSTRAINT refund_limits_in_order CHECK ((free_refund_minutes >= last_refund_minutes))
);
CREATE TABLE public.events (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    type text NOT NULL,
    booking_id text,
    show_id text,
    seat text,
    source text DEFAULT COALESCE(NULLIF(current_setting('usher.source'::text, true), ''::text), 'sql'::text) NOT NULL,
    actor_id text DEFAULT NULLIF(current_setting('usher.actor'::text, true), ''::text),
    data jsonb DEFAULT '{}'::jsonb NOT NULL
);
ALTER TABLE public.events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.grants (
    user_id text NOT NULL,
    role text NOT NULL,
    cinema_id text,
    CONSTRAINT role_known CHECK ((role = ANY (ARRAY['door'::text, 'cashier'::text, 'operator'::text, 'support'::text, 'admin'::text])))
);
CREATE TABLE public.messages (
    id text DEFAULT replace((gen_random_uuid())::text, '-'::text, ''::text) NOT NULL,
    kind text NOT NULL,
    booking_id text,
    user_id text,
    data jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    read_at timestamp with time zone,
    delivered_at timestamp with time zone,
    adopt_after timestamp with time zone,
    CONSTRAINT message_has_one_owner CHECK (((booking_id IS NULL) <> (user_id IS NULL)))
);
CREATE TABLE public.movies (
    id text NOT NULL,
    title text NOT NULL,
    runtime_minutes integer NOT NULL,
    synopsis text DEFAULT ''::text NOT NULL,
    poster_url text DEFAULT ''::text NOT NULL,
    age_rating text DEFAULT ''::text NOT NULL,
    released_on date,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone,
    CONSTRAINT runtime_positive CHECK ((runtime_minutes > 0))
);
CREATE TABLE public.notices (
    id bigint NOT NULL,
    source text NOT NULL,
    event_id text NOT NULL,
    booking_id text NOT NULL,
    payment_id text NOT NULL,
    refund_id text,
    claim text DEFAULT ''::text NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    handled_at timestamp with time zone,
    CONSTRAINT notice_source_known CHECK ((source = ANY (ARRAY['webhook'::text, 'refresh'::text, 'reconciler'::text])))
);
ALTER TABLE public.notices ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.password_attempts (
    email_hash bytea NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.promo_codes (
    id text NOT NULL,
    cinema_id text NOT NULL,
    code text NOT NULL,
    percent_off integer DEFAULT 0 NOT NULL,
    amount_off bigint DEFAULT 0 NOT NULL,
    max_uses integer,
    valid_from timestamp with time zone,
    valid_until timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone,
    CONSTRAINT code_in_capitals CHECK ((code = upper(code))),
    CONSTRAINT one_kind_of_discount CHECK (((((percent_off >= 1) AND (percent_off <= 100)) AND (amount_off = 0)) OR ((percent_off = 0) AND (amount_off > 0))))
);
CREATE TABLE public.sandbox_account (
    only_row boolean DEFAULT true NOT NULL,
    secret text DEFAULT ((gen_random_uuid())::text || (gen_random_uuid())::text) NOT NULL,
    faults jsonb DEFAULT '{}'::jsonb NOT NULL,
    calls bigint DEFAULT 0 NOT NULL,
    CONSTRAINT one_account CHECK (only_row)
);
CREATE TABLE public.sandbox_payments (
    id text NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    description text NOT NULL,
    return_url text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    paid bigint DEFAULT 0 NOT NULL,
    paid_at timestamp with time zone,
    refunded bigint DEFAULT 0 NOT NULL,
    pays_late boolean DEFAULT false NOT NULL,
    CONSTRAINT sandbox_refunds_within_paid CHECK (((refunded >= 0) AND (refunded <= paid))),
    CONSTRAINT sandbox_status_known CHECK ((status = ANY (ARRAY['open'::text, 'paid'::text, 'closed'::text])))
);
CREATE TABLE public.sandbox_refunds (
    id text NOT NULL,
    payment_id text NOT NULL,
    amount bigint NOT NULL,
    status text NOT NULL,
    CONSTRAINT sandbox_refund_positive CHECK ((amount > 0)),
    CONSTRAINT sandbox_refund_status_known CHECK ((status = ANY (ARRAY['succeeded'::text, 'failed'::text])))
);
CREATE TABLE public.sandbox_webhooks (
    id bigint NOT NULL,
    event jsonb NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    due_at timestamp with time zone DEFAULT (now() + '00:00:15'::interval) NOT NULL
);
ALTER TABLE public.sandbox_webhooks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sandbox_webhooks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.scans (
    ticket_id text NOT NULL,
    user_id text NOT NULL,
    scan_id text NOT NULL,
    answer jsonb NOT NULL
);
CREATE TABLE public.screens (
    id text NOT NULL,
    cinema_id text NOT NULL,
    name text NOT NULL,
    plan jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    retired_at timestamp with time zone
);
CREATE TABLE public.seats (
    screen_id text NOT NULL,
    seat text NOT NULL,
    blocked boolean DEFAULT false NOT NULL
);
CREATE TABLE public.show_seats (
    show_id text NOT NULL,
    seat text NOT NULL,
    state text DEFAULT 'available'::text NOT NULL,
    booking_id text,
    held_until timestamp with time zone,
    CONSTRAINT held_seat_has_deadline CHECK (((held_until IS NOT NULL) = (state = 'held'::text))),
    CONSTRAINT seat_state_known CHECK ((state = ANY (ARRAY['available'::text, 'held'::text, 'sold'::text, 'blocked'::text]))),
    CONSTRAINT taken_seat_has_owner CHECK (((booking_id IS NOT NULL) = (state = ANY (ARRAY['held'::text, 'sold'::text]))))
)
WITH (fillfactor='70');
CREATE TABLE public.shows (
    id text NOT NULL,
    movie_id text NOT NULL,
    screen_id text NOT NULL,
    cinema_id text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    busy_until timestamp with time zone NOT NULL,
    base_price bigint NOT NULL,
    language text DEFAULT ''::text NOT NULL,
    format text DEFAULT ''::text NOT NULL,
    sales_open_at timestamp with time zone,
    status text DEFAULT 'scheduled'::text NOT NULL,
    cancel_reason text DEFAULT ''::text NOT NULL,
    cancelled_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT base_price_not_negative CHECK ((base_price >= 0)),
    CONSTRAINT show_status_known CHECK ((status = ANY (ARRAY['scheduled'::text, 'paused'::text, 'cancelled'::text]))),
    CONSTRAINT show_times_in_order CHECK (((starts_at < ends_at) AND (ends_at <= busy_until)))
);
CREATE TABLE public.tickets (
    id text NOT NULL,
    booking_id text NOT NULL,
    show_id text NOT NULL,
    seat text NOT NULL,
    price bigint NOT NULL,
    code text NOT NULL,
    status text DEFAULT 'valid'::text NOT NULL,
    refund_id text,
    used_at timestamp with time zone,
    used_by text,
    CONSTRAINT ticket_status_known CHECK ((status = ANY (ARRAY['valid'::text, 'used'::text, 'void'::text]))),
    CONSTRAINT void_ticket_has_refund CHECK (((status = 'void'::text) = (refund_id IS NOT NULL)))
);
CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    user_id text NOT NULL,
    purpose text DEFAULT 'session'::text NOT NULL,
    booking_id text,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT link_opens_one_booking CHECK (((booking_id IS NOT NULL) = (purpose = 'link'::text))),
    CONSTRAINT purpose_known CHECK ((purpose = ANY (ARRAY['session'::text, 'link'::text, 'reset'::text])))
);
CREATE TABLE public.users (
    id text NOT NULL,
    email text,
    name text DEFAULT ''::text NOT NULL,
    password_hash text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.waiting_rooms (
    show_id text NOT NULL,
    admit_per_minute integer NOT NULL,
    max_active integer NOT NULL,
    admission_seconds integer NOT NULL,
    issued bigint DEFAULT 0 NOT NULL,
    called bigint DEFAULT 0 NOT NULL,
    lobby_end bigint DEFAULT 0 NOT NULL,
    numbering uuid DEFAULT gen_random_uuid() NOT NULL,
    next_admission_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT admission_positive CHECK ((admission_seconds > 0)),
    CONSTRAINT max_active_positive CHECK ((max_active > 0)),
    CONSTRAINT only_issued_numbers_are_called CHECK ((called <= issued)),
    CONSTRAINT rate_positive CHECK ((admit_per_minute > 0))
);
INSERT INTO public.booking_requests VALUES
	('zvpy5ol3lom4d6w47gotp77xre', 'fingerprint', NULL, '2026-12-25 10:52:12.557751+00', NULL),
	('spovhequ6plooo4v7my7oqsh7x', 'fingerprint', NULL, '2026-12-25 10:52:12.577633+00', NULL),
	('jwvdlfxrmdfawxqdl3ykv24eb2', 'fingerprint', NULL, '2026-12-25 10:52:12.604454+00', NULL),
	('kizvasa6osktxfz2ojixxxyiom', 'fingerprint', NULL, '2026-12-25 10:52:12.634108+00', NULL),
	('3yggmymihy6k6gxlmkq6haifio', 'fingerprint', NULL, '2026-12-25 10:52:12.667803+00', NULL),
	('qskfpmui2h6bes3kemn6rjzjyu', 'fingerprint', NULL, '2026-12-25 10:52:12.689591+00', NULL),
	('zhjtvmawzhpoihmeaun3bmnvmv', 'fingerprint', NULL, '2026-12-25 10:52:12.702041+00', NULL);
INSERT INTO public.bookings VALUES
	('zvpy5ol3lom4d6w47gotp77xre', 'VKZ9-XW4T', '54l7zyctv7t36imdae2jzq6lyb', 'rprou5gr52x62mu5q3mbgdck2x', 'online', 'held', NULL, '{A1,A2}', '[{"seat": "A1", "type": "adult", "price": 4500}, {"seat": "A2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', 'tzasmyicmrdbgbsnhozsp2kuxq', '2026-12-25 09:52:12.564744+00', '2076-12-12 09:52:12.564744+00', NULL, NULL, NULL),
	('spovhequ6plooo4v7my7oqsh7x', 'YAQM-2NS2', '54l7zyctv7t36imdae2jzq6lyb', 'rprou5gr52x62mu5q3mbgdck2x', 'online', 'confirmed', NULL, '{G1,G2}', '[{"seat": "G1", "type": "adult", "price": 4050}, {"seat": "G2", "type": "adult", "price": 4050}]', 8100, 'CNY', 'u37qhe7bs4cvtbsjh4ngilan5l', 'kim@example.com', '', 'en', 'yr5q6t3js6ktaoxk3pdi3labte', '2026-12-25 09:52:12.581959+00', '2026-12-25 10:00:12.581959+00', '2026-12-25 09:52:12.581959+00', NULL, NULL),
	('jwvdlfxrmdfawxqdl3ykv24eb2', 'ZEKB-TGYD', '54l7zyctv7t36imdae2jzq6lyb', 'rprou5gr52x62mu5q3mbgdck2x', 'online', 'confirmed', NULL, '{B1,B2}', '[{"seat": "B1", "type": "adult", "price": 4500}, {"seat": "B2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', 'czvcaucri3xy3gfryt6clkybx5', '2026-12-25 09:52:12.607306+00', '2026-12-25 10:00:12.607306+00', '2026-12-25 09:52:12.607306+00', NULL, NULL),
	('kizvasa6osktxfz2ojixxxyiom', 'AP0B-20JF', '54l7zyctv7t36imdae2jzq6lyb', 'rprou5gr52x62mu5q3mbgdck2x', 'online', 'cancelled', 'refunded', '{C1}', '[{"seat": "C1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'mp24fbjsha672v25pwjkngbxjh', '2026-12-25 09:52:12.636903+00', '2026-12-25 10:00:12.636903+00', '2026-12-25 09:52:12.636903+00', '2026-12-25 09:52:12.648252+00', NULL),
	('3yggmymihy6k6gxlmkq6haifio', 'BBKE-BFN0', '54l7zyctv7t36imdae2jzq6lyb', 'rprou5gr52x62mu5q3mbgdck2x', 'online', 'cancelled', 'customer', '{D1}', '[{"seat": "D1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'eajd6hi7rncwi55ciorvqauyzk', '2026-12-25 09:52:12.676556+00', '2026-12-25 10:00:12.676556+00', NULL, '2026-12-25 09:52:12.685266+00', NULL),
	('qskfpmui2h6bes3kemn6rjzjyu', 'Z85T-X9SR', '54l7zyctv7t36imdae2jzq6lyb', 'rprou5gr52x62mu5q3mbgdck2x', 'online', 'expired', 'timeout', '{E1}', '[{"seat": "E1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'bmnrbywxcvnzp6vzusna6cdidu', '2026-12-25 09:43:12.6923+00', '2026-12-25 09:51:12.6923+00', NULL, '2026-12-25 09:52:12.697626+00', NULL),
	('zhjtvmawzhpoihmeaun3bmnvmv', 'CSJ1-3C30', '54l7zyctv7t36imdae2jzq6lyb', 'rprou5gr52x62mu5q3mbgdck2x', 'online', 'expired', 'timeout', '{F1}', '[{"seat": "F1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'qumwc4kk5xewuaevjfrvmgxxau', '2026-12-25 09:43:12.704004+00', '2026-12-25 09:51:12.704004+00', NULL, '2026-12-25 09:52:12.713729+00', NULL);
INSERT INTO public.cinemas VALUES
	('mqy3f3ymdjiitezbu77a5zfqme', 'Lantern', 'Shanghai', 'Asia/Shanghai', 'CNY', false, 0, 0, 120, 30, 0, 60, 6, '{adult,child,student,senior}', '[]', '2026-12-25 09:52:12.226526+00', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-25 09:52:12.566668+00', 'booking.held', 'zvpy5ol3lom4d6w47gotp77xre', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["A1", "A2"], "total": 9000}'),
	(2, '2026-12-25 09:52:12.568725+00', 'seat.held', 'zvpy5ol3lom4d6w47gotp77xre', 'rprou5gr52x62mu5q3mbgdck2x', 'A1', 'sql', NULL, '{}'),
	(3, '2026-12-25 09:52:12.568998+00', 'seat.held', 'zvpy5ol3lom4d6w47gotp77xre', 'rprou5gr52x62mu5q3mbgdck2x', 'A2', 'sql', NULL, '{}'),
	(4, '2026-12-25 09:52:12.571021+00', 'payment.creating', 'zvpy5ol3lom4d6w47gotp77xre', NULL, NULL, 'sql', NULL, '{"id": "tzasmyicmrdbgbsnhozsp2kuxq", "amount": 9000, "provider": "sandbox"}'),
	(5, '2026-12-25 09:52:12.573655+00', 'payment.open', 'zvpy5ol3lom4d6w47gotp77xre', NULL, NULL, 'sql', NULL, '{"id": "tzasmyicmrdbgbsnhozsp2kuxq", "amount": 9000, "provider": "sandbox"}'),
	(6, '2026-12-25 09:52:12.582782+00', 'booking.held', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(7, '2026-12-25 09:52:12.583291+00', 'seat.held', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', 'G1', 'sql', NULL, '{}'),
	(8, '2026-12-25 09:52:12.583362+00', 'seat.held', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', 'G2', 'sql', NULL, '{}'),
	(9, '2026-12-25 09:52:12.584079+00', 'payment.creating', 'spovhequ6plooo4v7my7oqsh7x', NULL, NULL, 'sql', NULL, '{"id": "yr5q6t3js6ktaoxk3pdi3labte", "amount": 8100, "provider": "sandbox"}'),
	(10, '2026-12-25 09:52:12.587201+00', 'payment.open', 'spovhequ6plooo4v7my7oqsh7x', NULL, NULL, 'sql', NULL, '{"id": "yr5q6t3js6ktaoxk3pdi3labte", "amount": 8100, "provider": "sandbox"}'),
	(11, '2026-12-25 09:52:12.596278+00', 'payment.paid', 'spovhequ6plooo4v7my7oqsh7x', NULL, NULL, 'sql', NULL, '{"id": "yr5q6t3js6ktaoxk3pdi3labte", "amount": 8100, "paid_at": "2026-12-25T09:52:12.581959+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(12, '2026-12-25 09:52:12.599247+00', 'ticket.valid', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', 'G1', 'sql', NULL, '{"id": "qsawqumdcq2i7kxxchp7wefdav"}'),
	(13, '2026-12-25 09:52:12.599569+00', 'ticket.valid', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', 'G2', 'sql', NULL, '{"id": "iklwc5tck2n5yzjz3bz7a47hrv"}'),
	(14, '2026-12-25 09:52:12.599651+00', 'seat.sold', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', 'G1', 'sql', NULL, '{}'),
	(15, '2026-12-25 09:52:12.5997+00', 'seat.sold', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', 'G2', 'sql', NULL, '{}'),
	(16, '2026-12-25 09:52:12.59981+00', 'booking.confirmed', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(17, '2026-12-25 09:52:12.6079+00', 'booking.held', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(18, '2026-12-25 09:52:12.608461+00', 'seat.held', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B1', 'sql', NULL, '{}'),
	(19, '2026-12-25 09:52:12.608529+00', 'seat.held', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B2', 'sql', NULL, '{}'),
	(20, '2026-12-25 09:52:12.609202+00', 'payment.creating', 'jwvdlfxrmdfawxqdl3ykv24eb2', NULL, NULL, 'sql', NULL, '{"id": "czvcaucri3xy3gfryt6clkybx5", "amount": 9000, "provider": "sandbox"}'),
	(21, '2026-12-25 09:52:12.610811+00', 'payment.open', 'jwvdlfxrmdfawxqdl3ykv24eb2', NULL, NULL, 'sql', NULL, '{"id": "czvcaucri3xy3gfryt6clkybx5", "amount": 9000, "provider": "sandbox"}'),
	(22, '2026-12-25 09:52:12.616245+00', 'payment.paid', 'jwvdlfxrmdfawxqdl3ykv24eb2', NULL, NULL, 'sql', NULL, '{"id": "czvcaucri3xy3gfryt6clkybx5", "amount": 9000, "paid_at": "2026-12-25T09:52:12.607306+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(23, '2026-12-25 09:52:12.61787+00', 'ticket.valid', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B1', 'sql', NULL, '{"id": "et3w3srbvn2daejtfw3p3pn3xy"}'),
	(24, '2026-12-25 09:52:12.618256+00', 'ticket.valid', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B2', 'sql', NULL, '{"id": "2fmqe5vixrxq4i44irqm2wtag2"}'),
	(25, '2026-12-25 09:52:12.618335+00', 'seat.sold', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B1', 'sql', NULL, '{}'),
	(26, '2026-12-25 09:52:12.618365+00', 'seat.sold', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B2', 'sql', NULL, '{}'),
	(27, '2026-12-25 09:52:12.61856+00', 'booking.confirmed', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(28, '2026-12-25 09:52:12.628551+00', 'seat.available', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B1', 'sql', NULL, '{}'),
	(29, '2026-12-25 09:52:12.630767+00', 'refund.pending', 'jwvdlfxrmdfawxqdl3ykv24eb2', NULL, NULL, 'sql', NULL, '{"id": "q2q7iannaqe4ubnn6wsjnto677", "fee": 0, "seats": ["B1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(30, '2026-12-25 09:52:12.632376+00', 'ticket.void', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B1', 'sql', NULL, '{"id": "et3w3srbvn2daejtfw3p3pn3xy"}'),
	(31, '2026-12-25 09:52:12.637414+00', 'booking.held', 'kizvasa6osktxfz2ojixxxyiom', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(32, '2026-12-25 09:52:12.637873+00', 'seat.held', 'kizvasa6osktxfz2ojixxxyiom', 'rprou5gr52x62mu5q3mbgdck2x', 'C1', 'sql', NULL, '{}'),
	(33, '2026-12-25 09:52:12.638435+00', 'payment.creating', 'kizvasa6osktxfz2ojixxxyiom', NULL, NULL, 'sql', NULL, '{"id": "mp24fbjsha672v25pwjkngbxjh", "amount": 4500, "provider": "sandbox"}'),
	(34, '2026-12-25 09:52:12.640024+00', 'payment.open', 'kizvasa6osktxfz2ojixxxyiom', NULL, NULL, 'sql', NULL, '{"id": "mp24fbjsha672v25pwjkngbxjh", "amount": 4500, "provider": "sandbox"}'),
	(35, '2026-12-25 09:52:12.643037+00', 'payment.paid', 'kizvasa6osktxfz2ojixxxyiom', NULL, NULL, 'sql', NULL, '{"id": "mp24fbjsha672v25pwjkngbxjh", "amount": 4500, "paid_at": "2026-12-25T09:52:12.636903+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(36, '2026-12-25 09:52:12.644435+00', 'ticket.valid', 'kizvasa6osktxfz2ojixxxyiom', 'rprou5gr52x62mu5q3mbgdck2x', 'C1', 'sql', NULL, '{"id": "wfazyomyqz2wmf4jlpwbf77i5q"}'),
	(37, '2026-12-25 09:52:12.644507+00', 'seat.sold', 'kizvasa6osktxfz2ojixxxyiom', 'rprou5gr52x62mu5q3mbgdck2x', 'C1', 'sql', NULL, '{}'),
	(38, '2026-12-25 09:52:12.64459+00', 'booking.confirmed', 'kizvasa6osktxfz2ojixxxyiom', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(39, '2026-12-25 09:52:12.652226+00', 'seat.available', 'kizvasa6osktxfz2ojixxxyiom', 'rprou5gr52x62mu5q3mbgdck2x', 'C1', 'sql', NULL, '{}'),
	(40, '2026-12-25 09:52:12.653331+00', 'refund.pending', 'kizvasa6osktxfz2ojixxxyiom', NULL, NULL, 'sql', NULL, '{"id": "ektxrj2me2qm62opffbrgdqedk", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(41, '2026-12-25 09:52:12.654621+00', 'ticket.void', 'kizvasa6osktxfz2ojixxxyiom', 'rprou5gr52x62mu5q3mbgdck2x', 'C1', 'sql', NULL, '{"id": "wfazyomyqz2wmf4jlpwbf77i5q"}'),
	(42, '2026-12-25 09:52:12.655662+00', 'booking.cancelled', 'kizvasa6osktxfz2ojixxxyiom', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500, "ended_reason": "refunded"}'),
	(43, '2026-12-25 09:52:12.662433+00', 'refund.succeeded', 'kizvasa6osktxfz2ojixxxyiom', NULL, NULL, 'sql', NULL, '{"id": "ektxrj2me2qm62opffbrgdqedk", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(44, '2026-12-25 09:52:12.677018+00', 'booking.held', '3yggmymihy6k6gxlmkq6haifio', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500}'),
	(45, '2026-12-25 09:52:12.677507+00', 'seat.held', '3yggmymihy6k6gxlmkq6haifio', 'rprou5gr52x62mu5q3mbgdck2x', 'D1', 'sql', NULL, '{}'),
	(46, '2026-12-25 09:52:12.678194+00', 'payment.creating', '3yggmymihy6k6gxlmkq6haifio', NULL, NULL, 'sql', NULL, '{"id": "eajd6hi7rncwi55ciorvqauyzk", "amount": 4500, "provider": "sandbox"}'),
	(47, '2026-12-25 09:52:12.68285+00', 'payment.open', '3yggmymihy6k6gxlmkq6haifio', NULL, NULL, 'sql', NULL, '{"id": "eajd6hi7rncwi55ciorvqauyzk", "amount": 4500, "provider": "sandbox"}'),
	(48, '2026-12-25 09:52:12.685976+00', 'seat.available', '3yggmymihy6k6gxlmkq6haifio', 'rprou5gr52x62mu5q3mbgdck2x', 'D1', 'sql', NULL, '{}'),
	(49, '2026-12-25 09:52:12.686637+00', 'booking.cancelled', '3yggmymihy6k6gxlmkq6haifio', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500, "ended_reason": "customer"}'),
	(50, '2026-12-25 09:52:12.688367+00', 'payment.closed', '3yggmymihy6k6gxlmkq6haifio', NULL, NULL, 'sql', NULL, '{"id": "eajd6hi7rncwi55ciorvqauyzk", "amount": 4500, "provider": "sandbox"}'),
	(51, '2026-12-25 09:52:12.692672+00', 'booking.held', 'qskfpmui2h6bes3kemn6rjzjyu', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500}'),
	(52, '2026-12-25 09:52:12.693118+00', 'seat.held', 'qskfpmui2h6bes3kemn6rjzjyu', 'rprou5gr52x62mu5q3mbgdck2x', 'E1', 'sql', NULL, '{}'),
	(53, '2026-12-25 09:52:12.693682+00', 'payment.creating', 'qskfpmui2h6bes3kemn6rjzjyu', NULL, NULL, 'sql', NULL, '{"id": "bmnrbywxcvnzp6vzusna6cdidu", "amount": 4500, "provider": "sandbox"}'),
	(54, '2026-12-25 09:52:12.695346+00', 'payment.open', 'qskfpmui2h6bes3kemn6rjzjyu', NULL, NULL, 'sql', NULL, '{"id": "bmnrbywxcvnzp6vzusna6cdidu", "amount": 4500, "provider": "sandbox"}'),
	(55, '2026-12-25 09:52:12.698626+00', 'seat.available', 'qskfpmui2h6bes3kemn6rjzjyu', 'rprou5gr52x62mu5q3mbgdck2x', 'E1', 'sql', NULL, '{}'),
	(56, '2026-12-25 09:52:12.699425+00', 'booking.expired', 'qskfpmui2h6bes3kemn6rjzjyu', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500, "ended_reason": "timeout"}'),
	(57, '2026-12-25 09:52:12.700648+00', 'payment.closed', 'qskfpmui2h6bes3kemn6rjzjyu', NULL, NULL, 'sql', NULL, '{"id": "bmnrbywxcvnzp6vzusna6cdidu", "amount": 4500, "provider": "sandbox"}'),
	(58, '2026-12-25 09:52:12.704313+00', 'booking.held', 'zhjtvmawzhpoihmeaun3bmnvmv', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500}'),
	(59, '2026-12-25 09:52:12.704721+00', 'seat.held', 'zhjtvmawzhpoihmeaun3bmnvmv', 'rprou5gr52x62mu5q3mbgdck2x', 'F1', 'sql', NULL, '{}'),
	(60, '2026-12-25 09:52:12.705103+00', 'payment.creating', 'zhjtvmawzhpoihmeaun3bmnvmv', NULL, NULL, 'sql', NULL, '{"id": "qumwc4kk5xewuaevjfrvmgxxau", "amount": 4500, "provider": "sandbox"}'),
	(61, '2026-12-25 09:52:12.706242+00', 'payment.open', 'zhjtvmawzhpoihmeaun3bmnvmv', NULL, NULL, 'sql', NULL, '{"id": "qumwc4kk5xewuaevjfrvmgxxau", "amount": 4500, "provider": "sandbox"}'),
	(62, '2026-12-25 09:52:12.714674+00', 'seat.available', 'zhjtvmawzhpoihmeaun3bmnvmv', 'rprou5gr52x62mu5q3mbgdck2x', 'F1', 'sql', NULL, '{}'),
	(63, '2026-12-25 09:52:12.717508+00', 'booking.expired', 'zhjtvmawzhpoihmeaun3bmnvmv', 'rprou5gr52x62mu5q3mbgdck2x', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500, "ended_reason": "timeout"}'),
	(64, '2026-12-25 09:52:12.722658+00', 'payment.paid', 'zhjtvmawzhpoihmeaun3bmnvmv', NULL, NULL, 'sql', NULL, '{"id": "qumwc4kk5xewuaevjfrvmgxxau", "amount": 4500, "paid_at": "2026-12-25T09:52:12.712767+00:00", "provider": "sandbox", "assigned_to": "return"}'),
	(65, '2026-12-25 09:52:12.725199+00', 'refund.pending', 'zhjtvmawzhpoihmeaun3bmnvmv', NULL, NULL, 'sql', NULL, '{"id": "ymdqt35n3lvnfz52raqu2rnagk", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}'),
	(66, '2026-12-25 09:52:12.730626+00', 'refund.failed', 'zhjtvmawzhpoihmeaun3bmnvmv', NULL, NULL, 'sql', NULL, '{"id": "ymdqt35n3lvnfz52raqu2rnagk", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-25 09:52:11.64603'),
	(2, 1, true, '2026-12-25 09:52:11.660486'),
	(3, 2, true, '2026-12-25 09:52:11.818482'),
	(4, 3, true, '2026-12-25 09:52:11.857613'),
	(5, 4, true, '2026-12-25 09:52:11.937691'),
	(6, 5, true, '2026-12-25 09:52:11.950613'),
	(7, 6, true, '2026-12-25 09:52:11.95524'),
	(8, 7, true, '2026-12-25 09:52:12.012388'),
	(9, 8, true, '2026-12-25 09:52:12.015834'),
	(10, 9, true, '2026-12-25 09:52:12.024941');
INSERT INTO public.grants VALUES
	('54l7zyctv7t36imdae2jzq6lyb', 'door', 'mqy3f3ymdjiitezbu77a5zfqme');
INSERT INTO public.messages VALUES
	('677e1b35ee5e4e46a8a1960e401ef9fa', 'booking_confirmed', 'spovhequ6plooo4v7my7oqsh7x', NULL, '{}', '2026-12-25 09:52:12.597528+00', NULL, NULL, NULL),
	('f1d1da5cd3ec46cf8a7b78c906c8b831', 'booking_confirmed', 'jwvdlfxrmdfawxqdl3ykv24eb2', NULL, '{}', '2026-12-25 09:52:12.616935+00', NULL, NULL, NULL),
	('b4a49e33a47545f8b5e448d0b115b9c3', 'booking_confirmed', 'kizvasa6osktxfz2ojixxxyiom', NULL, '{}', '2026-12-25 09:52:12.643735+00', NULL, NULL, NULL),
	('fdecfed6cd2f49f491fc93980e1d7676', 'booking_refunded', 'kizvasa6osktxfz2ojixxxyiom', NULL, '{"amount": 4500, "reason": "staff", "refund_id": "ektxrj2me2qm62opffbrgdqedk"}', '2026-12-25 09:52:12.661855+00', NULL, NULL, NULL),
	('57b8710148714506b24f642efcd463a9', 'booking_expired', 'qskfpmui2h6bes3kemn6rjzjyu', NULL, '{}', '2026-12-25 09:52:12.699936+00', NULL, NULL, NULL),
	('eb619370466749c8ab13f8e40c2f5350', 'booking_expired', 'zhjtvmawzhpoihmeaun3bmnvmv', NULL, '{}', '2026-12-25 09:52:12.719679+00', NULL, NULL, NULL);
INSERT INTO public.movies VALUES
	('vrytog3qnjpmqdctpps7fy2e5v', 'Paper Tides', 100, '', '', '', NULL, '2026-12-25 09:52:12.377024+00', NULL);
INSERT INTO public.payments VALUES
	('tzasmyicmrdbgbsnhozsp2kuxq', 'zvpy5ol3lom4d6w47gotp77xre', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 17:52 · A1, A2', 9000, 'CNY', 'open', 'ref-tzasmyicmrdbgbsnhozsp2kuxq', '', '{"url": "https://pay.example/tzasmyicmrdbgbsnhozsp2kuxq", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 09:52:12.564744+00', NULL, NULL),
	('yr5q6t3js6ktaoxk3pdi3labte', 'spovhequ6plooo4v7my7oqsh7x', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 17:52 · G1, G2', 8100, 'CNY', 'paid', 'ref-yr5q6t3js6ktaoxk3pdi3labte', 'txn-yr5q6t3js6ktaoxk3pdi3labte', '{"url": "https://pay.example/yr5q6t3js6ktaoxk3pdi3labte", "type": "redirect"}', 8100, 'CNY', '2026-12-25 09:52:12.581959+00', 'tickets', NULL, NULL, '2026-12-25 09:52:12.581959+00', '2026-12-25 09:52:12.591835+00', NULL),
	('czvcaucri3xy3gfryt6clkybx5', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 17:52 · B1, B2', 9000, 'CNY', 'paid', 'ref-czvcaucri3xy3gfryt6clkybx5', 'txn-czvcaucri3xy3gfryt6clkybx5', '{"url": "https://pay.example/czvcaucri3xy3gfryt6clkybx5", "type": "redirect"}', 9000, 'CNY', '2026-12-25 09:52:12.607306+00', 'tickets', NULL, NULL, '2026-12-25 09:52:12.607306+00', '2026-12-25 09:52:12.614417+00', NULL),
	('mp24fbjsha672v25pwjkngbxjh', 'kizvasa6osktxfz2ojixxxyiom', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 17:52 · C1', 4500, 'CNY', 'paid', 'ref-mp24fbjsha672v25pwjkngbxjh', 'txn-mp24fbjsha672v25pwjkngbxjh', '{"url": "https://pay.example/mp24fbjsha672v25pwjkngbxjh", "type": "redirect"}', 4500, 'CNY', '2026-12-25 09:52:12.636903+00', 'tickets', NULL, NULL, '2026-12-25 09:52:12.636903+00', '2026-12-25 09:52:12.641333+00', NULL),
	('eajd6hi7rncwi55ciorvqauyzk', '3yggmymihy6k6gxlmkq6haifio', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 17:52 · D1', 4500, 'CNY', 'closed', 'ref-eajd6hi7rncwi55ciorvqauyzk', '', '{"url": "https://pay.example/eajd6hi7rncwi55ciorvqauyzk", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 09:52:12.676556+00', '2026-12-25 09:52:12.68695+00', '2026-12-25 09:54:12.68695+00'),
	('bmnrbywxcvnzp6vzusna6cdidu', 'qskfpmui2h6bes3kemn6rjzjyu', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 17:52 · E1', 4500, 'CNY', 'closed', 'ref-bmnrbywxcvnzp6vzusna6cdidu', '', '{"url": "https://pay.example/bmnrbywxcvnzp6vzusna6cdidu", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 09:52:12.6923+00', '2026-12-25 09:52:12.697174+00', '2026-12-25 09:54:12.697174+00'),
	('qumwc4kk5xewuaevjfrvmgxxau', 'zhjtvmawzhpoihmeaun3bmnvmv', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 17:52 · F1', 4500, 'CNY', 'paid', 'ref-qumwc4kk5xewuaevjfrvmgxxau', 'txn-qumwc4kk5xewuaevjfrvmgxxau', '{"url": "https://pay.example/qumwc4kk5xewuaevjfrvmgxxau", "type": "redirect"}', 4500, 'CNY', '2026-12-25 09:52:12.712767+00', 'return', NULL, NULL, '2026-12-25 09:52:12.704004+00', '2026-12-25 09:52:12.713129+00', NULL);
INSERT INTO public.promo_codes VALUES
	('u37qhe7bs4cvtbsjh4ngilan5l', 'mqy3f3ymdjiitezbu77a5zfqme', 'TEN', 10, 0, NULL, NULL, NULL, '2026-12-25 09:52:12.552166+00', NULL);
INSERT INTO public.refunds VALUES
	('q2q7iannaqe4ubnn6wsjnto677', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'czvcaucri3xy3gfryt6clkybx5', 4500, 0, '{B1}', 'staff', 'pending', 'y6svsy6w676cpptwawx5nn1524', 'q2q7iannaqe4ubnn6wsjnto677', '', false, false, '', NULL, NULL, '2026-12-25 09:52:12.619952+00', NULL, NULL),
	('ektxrj2me2qm62opffbrgdqedk', 'kizvasa6osktxfz2ojixxxyiom', 'mp24fbjsha672v25pwjkngbxjh', 4500, 0, '{C1}', 'staff', 'succeeded', 'qzhat322ws67198q77j9e2yx7r', 'ektxrj2me2qm62opffbrgdqedk', '', true, false, '', NULL, NULL, '2026-12-25 09:52:12.646507+00', '2026-12-25 09:52:12.658318+00', '2026-12-25 09:54:12.658318+00'),
	('ymdqt35n3lvnfz52raqu2rnagk', 'zhjtvmawzhpoihmeaun3bmnvmv', 'qumwc4kk5xewuaevjfrvmgxxau', 4500, 0, '{}', 'late_payment', 'failed', '', 'ymdqt35n3lvnfz52raqu2rnagk', '', true, false, '', 'The refund failed. The card is closed.', '2026-12-25 09:52:12.72882+00', '2026-12-25 09:52:12.713129+00', NULL, NULL);
INSERT INTO public.sandbox_account VALUES
	(true, '9c31b400-017d-454c-8743-f215c5b756dacf5b9840-b7e3-4616-93ce-b9d33cd4dc1d', '{}', 0);
INSERT INTO public.screens VALUES
	('naj7ov7usg5krdrc4qg7lsnml7', 'mqy3f3ymdjiitezbu77a5zfqme', 'Screen 1', '[{"label": "A", "seats": "SSSSSSSSSSSS"}, {"label": "B", "seats": "SSSSSSSSSSSS"}, {"label": "C", "seats": "SSSSSSSSSSSS"}, {"label": "D", "seats": "SSSSSSSSSSSS"}, {"label": "E", "seats": "SSSSSSSSSSSS"}, {"label": "F", "seats": "SSSSSSSSSSSS"}, {"label": "G", "seats": "CCCC"}]', '2026-12-25 09:52:12.368824+00', NULL);
INSERT INTO public.seats VALUES
	('naj7ov7usg5krdrc4qg7lsnml7', 'A1', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A2', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A3', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A4', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A5', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A6', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A7', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A8', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A9', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A10', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A11', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'A12', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B1', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B2', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B3', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B4', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B5', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B6', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B7', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B8', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B9', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B10', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B11', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'B12', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C1', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C2', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C3', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C4', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C5', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C6', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C7', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C8', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C9', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C10', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C11', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'C12', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D1', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D2', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D3', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D4', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D5', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D6', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D7', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D8', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D9', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D10', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D11', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'D12', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E1', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E2', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E3', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E4', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E5', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E6', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E7', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E8', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E9', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E10', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E11', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'E12', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F1', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F2', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F3', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F4', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F5', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F6', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F7', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F8', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F9', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F10', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F11', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'F12', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'G1', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'G2', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'G3', false),
	('naj7ov7usg5krdrc4qg7lsnml7', 'G4', false);
INSERT INTO public.show_seats VALUES
	('rprou5gr52x62mu5q3mbgdck2x', 'A10', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A11', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A12', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A3', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A4', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A5', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A6', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A7', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A8', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A9', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B10', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B11', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B12', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B3', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B4', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B5', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B6', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B7', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B8', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B9', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C10', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C11', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C12', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C2', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C3', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C4', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C5', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C6', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C7', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C8', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C9', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D10', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D11', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D12', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D2', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D3', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D4', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D5', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D6', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D7', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D8', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D9', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E10', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E11', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E12', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E2', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E3', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E4', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E5', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E6', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E7', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E8', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E9', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F10', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F11', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F12', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F2', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F3', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F4', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F5', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F6', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F7', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F8', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F9', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'G3', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'G4', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'A1', 'held', 'zvpy5ol3lom4d6w47gotp77xre', '2076-12-12 09:52:12.564744+00'),
	('rprou5gr52x62mu5q3mbgdck2x', 'A2', 'held', 'zvpy5ol3lom4d6w47gotp77xre', '2076-12-12 09:52:12.564744+00'),
	('rprou5gr52x62mu5q3mbgdck2x', 'B2', 'sold', 'jwvdlfxrmdfawxqdl3ykv24eb2', NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'G1', 'sold', 'spovhequ6plooo4v7my7oqsh7x', NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'G2', 'sold', 'spovhequ6plooo4v7my7oqsh7x', NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'D1', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'C1', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'B1', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'F1', 'available', NULL, NULL),
	('rprou5gr52x62mu5q3mbgdck2x', 'E1', 'available', NULL, NULL);
INSERT INTO public.shows VALUES
	('rprou5gr52x62mu5q3mbgdck2x', 'vrytog3qnjpmqdctpps7fy2e5v', 'naj7ov7usg5krdrc4qg7lsnml7', 'mqy3f3ymdjiitezbu77a5zfqme', '2126-12-03 09:52:12+00', '2126-12-03 11:32:12+00', '2126-12-03 11:32:12+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-25 09:52:12.377461+00');
INSERT INTO public.tickets VALUES
	('qsawqumdcq2i7kxxchp7wefdav', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', 'G1', 4050, '7DQ6-229V-GX7S-D54B', 'valid', NULL, NULL, NULL),
	('iklwc5tck2n5yzjz3bz7a47hrv', 'spovhequ6plooo4v7my7oqsh7x', 'rprou5gr52x62mu5q3mbgdck2x', 'G2', 4050, 'MCA0-9FE7-2K7W-JZHQ', 'valid', NULL, NULL, NULL),
	('2fmqe5vixrxq4i44irqm2wtag2', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B2', 4500, 'RK1P-PP63-8CDT-YVNG', 'valid', NULL, NULL, NULL),
	('et3w3srbvn2daejtfw3p3pn3xy', 'jwvdlfxrmdfawxqdl3ykv24eb2', 'rprou5gr52x62mu5q3mbgdck2x', 'B1', 4500, 'ZX0Q-J27V-Y97D-JXZ6', 'void', 'q2q7iannaqe4ubnn6wsjnto677', NULL, NULL),
	('wfazyomyqz2wmf4jlpwbf77i5q', 'kizvasa6osktxfz2ojixxxyiom', 'rprou5gr52x62mu5q3mbgdck2x', 'C1', 4500, '7QS8-1C82-Z7N8-344N', 'void', 'ektxrj2me2qm62opffbrgdqedk', NULL, NULL);
INSERT INTO public.tokens VALUES
	('\x491bbe138facd9deffd687e82a3e6432ac37130654ec6cc007301e1ac6c43327', '54l7zyctv7t36imdae2jzq6lyb', 'session', NULL, '2076-12-12 09:52:12.541924+00');
INSERT INTO public.users VALUES
	('admin-token', NULL, 'Admin token', NULL, '2026-12-25 09:52:11.818482+00'),
	('54l7zyctv7t36imdae2jzq6lyb', 'kim@example.com', '', '$argon2id$v=19$m=19456,t=2,p=1$a0ACRNqnaTCfTjzHJqRgKg$/YvRNAHDRFScrxfmR3yAGHMoms4fmRTzSeVta+OUM1Y', '2026-12-25 09:52:12.532452+00'),
	('elj46epeqejtunrwnpexy7v4zl', NULL, '', NULL, '2026-12-25 09:52:12.557227+00'),
	('wh7pnomhjbibvwsgwo7xkgiki2', NULL, '', NULL, '2026-12-25 09:52:12.577362+00'),
	('ymuvb22hi32bajynpmvreupteu', NULL, '', NULL, '2026-12-25 09:52:12.604079+00'),
	('j4tgqcg22m3uagunvsvbz27jav', NULL, '', NULL, '2026-12-25 09:52:12.633777+00'),
	('t6rh4mw2mz757xblzjtpmkpmux', NULL, '', NULL, '2026-12-25 09:52:12.666266+00'),
	('kplkzvchvw4z3bq7fwfhzcs24p', NULL, '', NULL, '2026-12-25 09:52:12.689355+00'),
	('msrsu6wh77y4yy7qajpuws2s6c', NULL, '', NULL, '2026-12-25 09:52:12.701796+00');
SELECT pg_catalog.setval('public.events_id_seq', 66, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 10, true);
SELECT pg_catalog.setval('public.notices_id_seq', 1, false);
SELECT pg_catalog.setval('public.sandbox_webhooks_id_seq', 1, false);
ALTER TABLE ONLY public.booking_requests
    ADD CONSTRAINT booking_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_reference_key UNIQUE (reference);
ALTER TABLE ONLY public.cinemas
    ADD CONSTRAINT cinemas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.movies
    ADD CONSTRAINT movies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_payment_id_event_id_key UNIQUE (payment_id, event_id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT one_account_an_email UNIQUE (email);
ALTER TABLE ONLY public.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (email_hash);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_pkey PRIMARY KEY (show_id, customer_id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_provider_key_key UNIQUE (provider_key);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_payment_id_ref_key UNIQUE (payment_id, ref);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sandbox_account
    ADD CONSTRAINT sandbox_account_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.sandbox_payments
    ADD CONSTRAINT sandbox_payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sandbox_refunds
    ADD CONSTRAINT sandbox_refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sandbox_webhooks
    ADD CONSTRAINT sandbox_webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_pkey PRIMARY KEY (ticket_id, user_id, scan_id);
ALTER TABLE ONLY public.screens
    ADD CONSTRAINT screens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (screen_id, seat);
ALTER TABLE ONLY public.show_seats
    ADD CONSTRAINT show_seats_pkey PRIMARY KEY (show_id, seat);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_do_not_overlap EXCLUDE USING gist (screen_id WITH =, tstzrange(starts_at, busy_until) WITH &&) WHERE ((status <> 'cancelled'::text));
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_code_key UNIQUE (code);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.waiting_rooms
    ADD CONSTRAINT waiting_rooms_pkey PRIMARY KEY (show_id);
CREATE INDEX attempts_by_expiry ON public.password_attempts USING btree (expires_at);
CREATE INDEX bookings_by_creation ON public.bookings USING btree (created_at);
CREATE INDEX bookings_by_customer ON public.bookings USING btree (customer_id, created_at, id);
CREATE INDEX bookings_by_email ON public.bookings USING btree (email) WHERE (email <> ''::text);
CREATE INDEX bookings_by_phone ON public.bookings USING btree ("right"(phone, 5)) WHERE (phone <> ''::text);
CREATE INDEX bookings_by_promo_code ON public.bookings USING btree (promo_code_id) WHERE (promo_code_id IS NOT NULL);
CREATE INDEX bookings_by_sale ON public.bookings USING btree (paid_at) WHERE (paid_at IS NOT NULL);
CREATE INDEX bookings_by_show ON public.bookings USING btree (show_id, created_at, id);
CREATE INDEX bookings_held ON public.bookings USING btree (expires_at) WHERE (status = 'held'::text);
CREATE INDEX events_by_booking ON public.events USING btree (booking_id, id);
CREATE INDEX events_by_seat ON public.events USING btree (show_id, seat, id) WHERE (seat IS NOT NULL);
CREATE UNIQUE INDEX grant_unique ON public.grants USING btree (user_id, role, COALESCE(cinema_id, ''::text));
CREATE INDEX messages_by_booking ON public.messages USING btree (booking_id);
CREATE INDEX messages_by_user ON public.messages USING btree (user_id, created_at) WHERE (user_id IS NOT NULL);
CREATE INDEX messages_undelivered ON public.messages USING btree (created_at) WHERE (delivered_at IS NULL);
CREATE INDEX notices_unhandled ON public.notices USING btree (booking_id) WHERE (handled_at IS NULL);
CREATE UNIQUE INDEX one_live_ticket_a_seat ON public.tickets USING btree (show_id, seat) WHERE (status <> 'void'::text);
CREATE UNIQUE INDEX one_payment_buys_the_tickets ON public.payments USING btree (booking_id) WHERE (assigned_to = 'tickets'::text);
CREATE INDEX payments_by_booking ON public.payments USING btree (booking_id);
CREATE INDEX payments_by_provider_ref ON public.payments USING btree (provider_ref);
CREATE INDEX payments_by_transaction ON public.payments USING btree (transaction_ref);
CREATE INDEX payments_in_trouble ON public.payments USING btree (attention_at) WHERE (attention_at IS NOT NULL);
CREATE INDEX payments_returned ON public.payments USING btree (paid_at) WHERE (assigned_to = 'return'::text);
CREATE INDEX payments_to_recheck ON public.payments USING btree (recheck_at) WHERE (recheck_at IS NOT NULL);
CREATE INDEX payments_unfinished ON public.payments USING btree (created_at) WHERE (finished_at IS NULL);
CREATE INDEX places_admitted ON public.queue_places USING btree (show_id, admitted_until) WHERE (admitted_until IS NOT NULL);
CREATE INDEX places_waiting ON public.queue_places USING btree (show_id, number) WHERE (admitted_at IS NULL);
CREATE UNIQUE INDEX promo_code_unique ON public.promo_codes USING btree (cinema_id, code) WHERE (retired_at IS NULL);
CREATE INDEX refunds_by_booking ON public.refunds USING btree (booking_id);
CREATE INDEX refunds_by_creation ON public.refunds USING btree (created_at);
CREATE INDEX refunds_owed ON public.refunds USING btree (created_at) WHERE (status <> 'succeeded'::text);
CREATE INDEX refunds_to_recheck ON public.refunds USING btree (recheck_at) WHERE (recheck_at IS NOT NULL);
CREATE INDEX requests_without_booking ON public.booking_requests USING btree (start_by) WHERE (request IS NOT NULL);
CREATE INDEX reversals_by_booking ON public.reversals USING btree (booking_id);
CREATE INDEX sandbox_late_payers ON public.sandbox_payments USING btree (expires_at) WHERE pays_late;
CREATE INDEX sandbox_webhooks_due ON public.sandbox_webhooks USING btree (due_at);
CREATE INDEX screens_by_cinema ON public.screens USING btree (cinema_id);
CREATE INDEX shows_by_cinema ON public.shows USING btree (cinema_id, starts_at);
CREATE INDEX shows_by_movie ON public.shows USING btree (movie_id, starts_at);
CREATE INDEX shows_by_start ON public.shows USING btree (starts_at, id);
CREATE INDEX tickets_by_booking ON public.tickets USING btree (booking_id);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_by_user ON public.tokens USING btree (user_id);
CREATE TRIGGER announce AFTER UPDATE OF refusal ON public.booking_requests FOR EACH ROW EXECUTE FUNCTION public.announce('booking', 'id');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE ON public.grants FOR EACH ROW EXECUTE FUNCTION public.announce('user', 'user_id');
CREATE TRIGGER announce AFTER DELETE OR UPDATE ON public.shows FOR EACH ROW EXECUTE FUNCTION public.announce('show', 'id');
CREATE TRIGGER announce AFTER DELETE OR UPDATE ON public.tokens FOR EACH ROW WHEN ((old.expires_at > now())) EXECUTE FUNCTION public.announce('user', 'user_id');
CREATE TRIGGER announce AFTER INSERT OR DELETE OR UPDATE OF admit_per_minute, called, numbering ON public.waiting_rooms FOR EACH ROW EXECUTE FUNCTION public.announce('room', 'show_id');
CREATE TRIGGER announce_show AFTER INSERT OR DELETE ON public.waiting_rooms FOR EACH ROW EXECUTE FUNCTION public.announce('show', 'show_id');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.bookings FOR EACH ROW EXECUTE FUNCTION public.log_change('booking', 'seats', 'total', 'ended_reason');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.payments FOR EACH ROW EXECUTE FUNCTION public.log_change('payment', 'id', 'provider', 'amount', 'paid_at', 'assigned_to');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.refunds FOR EACH ROW EXECUTE FUNCTION public.log_change('refund', 'id', 'amount', 'fee', 'seats', 'reason', 'by_hand');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.reversals FOR EACH ROW EXECUTE FUNCTION public.log_change('reversal', 'id', 'kind', 'amount');
CREATE TRIGGER log AFTER UPDATE ON public.show_seats FOR EACH ROW WHEN (((old.state IS DISTINCT FROM new.state) OR (old.booking_id IS DISTINCT FROM new.booking_id))) EXECUTE FUNCTION public.log_seat_change();
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.tickets FOR EACH ROW EXECUTE FUNCTION public.log_change('ticket', 'id');
CREATE TRIGGER revoke_links AFTER UPDATE OF email ON public.bookings FOR EACH ROW WHEN ((old.email <> new.email)) EXECUTE FUNCTION public.revoke_links();
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_promo_code_id_fkey FOREIGN KEY (promo_code_id) REFERENCES public.promo_codes(id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.shows(id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grant_cinema_exists FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.promo_codes
    ADD CONSTRAINT promo_codes_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_customer_id_fkey FOREIGN KEY (customer_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.queue_places
    ADD CONSTRAINT queue_places_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.waiting_rooms(show_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.reversals
    ADD CONSTRAINT reversals_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.sandbox_refunds
    ADD CONSTRAINT sandbox_refunds_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.sandbox_payments(id);
ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);
ALTER TABLE ONLY public.screens
    ADD CONSTRAINT screens_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_screen_id_fkey FOREIGN KEY (screen_id) REFERENCES public.screens(id);
ALTER TABLE ONLY public.show_seats
    ADD CONSTRAINT show_seats_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.shows(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_cinema_id_fkey FOREIGN KEY (cinema_id) REFERENCES public.cinemas(id);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_movie_id_fkey FOREIGN KEY (movie_id) REFERENCES public.movies(id);
ALTER TABLE ONLY public.shows
    ADD CONSTRAINT shows_screen_id_fkey FOREIGN KEY (screen_id) REFERENCES public.screens(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_booking_id_fkey FOREIGN KEY (booking_id) REFERENCES public.bookings(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_refund_id_fkey FOREIGN KEY (refund_id) REFERENCES public.refunds(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_used_by_fkey FOREIGN KEY (used_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.waiting_rooms
    ADD CONSTRAINT waiting_rooms_show_id_fkey FOREIGN KEY (show_id) REFERENCES public.shows(id) ON DELETE CASCADE;

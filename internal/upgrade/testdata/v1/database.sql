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
 SELECT waiting.booking_id,
    'overdue'::text AS kind,
    waiting.booking_id AS subject_id,
    (waiting.what || ': no worker seems to be running.'::text) AS cause,
    waiting.since
   FROM ( SELECT bookings.id AS booking_id,
            'The hold is long past its deadline'::text AS what,
            bookings.expires_at AS since
           FROM public.bookings
          WHERE (bookings.status = 'held'::text)
        UNION ALL
         SELECT refunds.booking_id,
            'A refund has not been sent'::text,
            refunds.created_at
           FROM public.refunds
          WHERE ((refunds.status = 'pending'::text) AND (refunds.attention_at IS NULL) AND (refunds.provider_key = refunds.id))
        UNION ALL
         SELECT b.id,
            'The show is cancelled and the booking not refunded'::text,
            s.cancelled_at
           FROM (public.shows s
             JOIN public.bookings b ON ((b.show_id = s.id)))
          WHERE ((s.status = 'cancelled'::text) AND (b.status = 'confirmed'::text))) waiting
  WHERE (waiting.since < (now() - '00:20:00'::interval));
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
    block_when_free boolean DEFAULT false NOT NULL,
    CONSTRAINT held_seat_has_deadline CHECK (((held_until IS NOT NULL) = (state = 'held'::text))),
    CONSTRAINT seat_state_known CHECK ((state = ANY (ARRAY['available'::text, 'held'::text, 'sold'::text, 'blocked'::text]))),
    CONSTRAINT taken_seat_has_owner CHECK (((booking_id IS NOT NULL) = (state = ANY (ARRAY['held'::text, 'sold'::text]))))
)
WITH (fillfactor='70');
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
	('nawfk2zk5ioudbs2amexlsqga2', 'fingerprint', NULL, '2026-12-25 11:55:48.058528+00', NULL),
	('eqpz6ez7zdcy3zfc7plkf4bjrw', 'fingerprint', NULL, '2026-12-25 11:55:48.074379+00', NULL),
	('ei4btydm2cgybqh3v2mb7ysgt7', 'fingerprint', NULL, '2026-12-25 11:55:48.08704+00', NULL),
	('zjoqpnedhabe3dyvnlwkdl3wfw', 'fingerprint', NULL, '2026-12-25 11:55:48.101115+00', NULL),
	('xcpuwcvrbiouygosav72cm275x', 'fingerprint', NULL, '2026-12-25 11:55:48.114126+00', NULL),
	('e6kmajhszrt45umimfaopgdevf', 'fingerprint', NULL, '2026-12-25 11:55:48.119116+00', NULL),
	('2xgzkrag62hsgiy6tltjwdnzjw', 'fingerprint', NULL, '2026-12-25 11:55:48.124907+00', NULL);
INSERT INTO public.bookings VALUES
	('nawfk2zk5ioudbs2amexlsqga2', 'A1W1-F1JW', 'ae4vn5bg6pjhwkkuylxisqdzkf', 'lwsbrerqvuwdsi5obfd3iamtrs', 'online', 'held', NULL, '{A1,A2}', '[{"seat": "A1", "type": "adult", "price": 4500}, {"seat": "A2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', '4cshqnm24aqmb3j5i7n7g4tzlr', '2026-12-25 10:55:48.063957+00', '2076-12-12 10:55:48.063957+00', NULL, NULL, NULL),
	('eqpz6ez7zdcy3zfc7plkf4bjrw', '4Q0X-MXQW', 'ae4vn5bg6pjhwkkuylxisqdzkf', 'lwsbrerqvuwdsi5obfd3iamtrs', 'online', 'confirmed', NULL, '{G1,G2}', '[{"seat": "G1", "type": "adult", "price": 4050}, {"seat": "G2", "type": "adult", "price": 4050}]', 8100, 'CNY', 'u4drvcrvcceujzh5xeb333ddke', 'kim@example.com', '', 'en', 'kfn7bteshzy3is73ejtizmsgg6', '2026-12-25 10:55:48.076782+00', '2026-12-25 11:03:48.076782+00', '2026-12-25 10:55:48.076782+00', NULL, NULL),
	('ei4btydm2cgybqh3v2mb7ysgt7', 'KMQ9-BS7T', 'ae4vn5bg6pjhwkkuylxisqdzkf', 'lwsbrerqvuwdsi5obfd3iamtrs', 'online', 'confirmed', NULL, '{B1,B2}', '[{"seat": "B1", "type": "adult", "price": 4500}, {"seat": "B2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', 'oy2kmgxvrwprcdjylcbnjk4wez', '2026-12-25 10:55:48.088723+00', '2026-12-25 11:03:48.088723+00', '2026-12-25 10:55:48.088723+00', NULL, NULL),
	('zjoqpnedhabe3dyvnlwkdl3wfw', 'YAAH-9YSW', 'ae4vn5bg6pjhwkkuylxisqdzkf', 'lwsbrerqvuwdsi5obfd3iamtrs', 'online', 'cancelled', 'refunded', '{C1}', '[{"seat": "C1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', '24mry2ryh2tluemojvhddf25cd', '2026-12-25 10:55:48.102611+00', '2026-12-25 11:03:48.102611+00', '2026-12-25 10:55:48.102611+00', '2026-12-25 10:55:48.108124+00', NULL),
	('xcpuwcvrbiouygosav72cm275x', 'CJRB-CCY1', 'ae4vn5bg6pjhwkkuylxisqdzkf', 'lwsbrerqvuwdsi5obfd3iamtrs', 'online', 'cancelled', 'customer', '{D1}', '[{"seat": "D1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'fe5txeyvmwuymjx4bahm3ynno6', '2026-12-25 10:55:48.115356+00', '2026-12-25 11:03:48.115356+00', NULL, '2026-12-25 10:55:48.117332+00', NULL),
	('e6kmajhszrt45umimfaopgdevf', '66E1-TM8K', 'ae4vn5bg6pjhwkkuylxisqdzkf', 'lwsbrerqvuwdsi5obfd3iamtrs', 'online', 'expired', 'timeout', '{E1}', '[{"seat": "E1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'xhmolsumpmfajudxi4dvgiz23u', '2026-12-25 10:46:48.120468+00', '2026-12-25 10:54:48.120468+00', NULL, '2026-12-25 10:55:48.122858+00', NULL),
	('2xgzkrag62hsgiy6tltjwdnzjw', 'NGX4-578V', 'ae4vn5bg6pjhwkkuylxisqdzkf', 'lwsbrerqvuwdsi5obfd3iamtrs', 'online', 'expired', 'timeout', '{F1}', '[{"seat": "F1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'wqdnnkon4novffvhwras5lsvdx', '2026-12-25 10:46:48.125435+00', '2026-12-25 10:54:48.125435+00', NULL, '2026-12-25 10:55:48.126678+00', NULL);
INSERT INTO public.cinemas VALUES
	('y2ctzwxgswr5ggrvg2jnx2vr2m', 'Lantern', 'Shanghai', 'Asia/Shanghai', 'CNY', false, 0, 0, 120, 30, 0, 60, 6, '{adult,child,student,senior}', '[]', '2026-12-25 10:55:47.87955+00', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-25 10:55:48.065368+00', 'booking.held', 'nawfk2zk5ioudbs2amexlsqga2', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["A1", "A2"], "total": 9000}'),
	(2, '2026-12-25 10:55:48.066629+00', 'seat.held', 'nawfk2zk5ioudbs2amexlsqga2', 'lwsbrerqvuwdsi5obfd3iamtrs', 'A1', 'sql', NULL, '{}'),
	(3, '2026-12-25 10:55:48.066944+00', 'seat.held', 'nawfk2zk5ioudbs2amexlsqga2', 'lwsbrerqvuwdsi5obfd3iamtrs', 'A2', 'sql', NULL, '{}'),
	(4, '2026-12-25 10:55:48.068714+00', 'payment.creating', 'nawfk2zk5ioudbs2amexlsqga2', NULL, NULL, 'sql', NULL, '{"id": "4cshqnm24aqmb3j5i7n7g4tzlr", "amount": 9000, "provider": "sandbox"}'),
	(5, '2026-12-25 10:55:48.070841+00', 'payment.open', 'nawfk2zk5ioudbs2amexlsqga2', NULL, NULL, 'sql', NULL, '{"id": "4cshqnm24aqmb3j5i7n7g4tzlr", "amount": 9000, "provider": "sandbox"}'),
	(6, '2026-12-25 10:55:48.077247+00', 'booking.held', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(7, '2026-12-25 10:55:48.077586+00', 'seat.held', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'G1', 'sql', NULL, '{}'),
	(8, '2026-12-25 10:55:48.077632+00', 'seat.held', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'G2', 'sql', NULL, '{}'),
	(9, '2026-12-25 10:55:48.078045+00', 'payment.creating', 'eqpz6ez7zdcy3zfc7plkf4bjrw', NULL, NULL, 'sql', NULL, '{"id": "kfn7bteshzy3is73ejtizmsgg6", "amount": 8100, "provider": "sandbox"}'),
	(10, '2026-12-25 10:55:48.078958+00', 'payment.open', 'eqpz6ez7zdcy3zfc7plkf4bjrw', NULL, NULL, 'sql', NULL, '{"id": "kfn7bteshzy3is73ejtizmsgg6", "amount": 8100, "provider": "sandbox"}'),
	(11, '2026-12-25 10:55:48.083268+00', 'payment.paid', 'eqpz6ez7zdcy3zfc7plkf4bjrw', NULL, NULL, 'sql', NULL, '{"id": "kfn7bteshzy3is73ejtizmsgg6", "amount": 8100, "paid_at": "2026-12-25T10:55:48.076782+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(12, '2026-12-25 10:55:48.08523+00', 'ticket.valid', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'G1', 'sql', NULL, '{"id": "m6mmhszmkt2oygvdlgsl5ipawr"}'),
	(13, '2026-12-25 10:55:48.085352+00', 'ticket.valid', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'G2', 'sql', NULL, '{"id": "6bjmbwsrk3uotivdwazesxgn2r"}'),
	(14, '2026-12-25 10:55:48.085396+00', 'seat.sold', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'G1', 'sql', NULL, '{}'),
	(15, '2026-12-25 10:55:48.085423+00', 'seat.sold', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'G2', 'sql', NULL, '{}'),
	(16, '2026-12-25 10:55:48.085469+00', 'booking.confirmed', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(17, '2026-12-25 10:55:48.088977+00', 'booking.held', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(18, '2026-12-25 10:55:48.089256+00', 'seat.held', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B1', 'sql', NULL, '{}'),
	(19, '2026-12-25 10:55:48.089288+00', 'seat.held', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B2', 'sql', NULL, '{}'),
	(20, '2026-12-25 10:55:48.089677+00', 'payment.creating', 'ei4btydm2cgybqh3v2mb7ysgt7', NULL, NULL, 'sql', NULL, '{"id": "oy2kmgxvrwprcdjylcbnjk4wez", "amount": 9000, "provider": "sandbox"}'),
	(21, '2026-12-25 10:55:48.090859+00', 'payment.open', 'ei4btydm2cgybqh3v2mb7ysgt7', NULL, NULL, 'sql', NULL, '{"id": "oy2kmgxvrwprcdjylcbnjk4wez", "amount": 9000, "provider": "sandbox"}'),
	(22, '2026-12-25 10:55:48.094009+00', 'payment.paid', 'ei4btydm2cgybqh3v2mb7ysgt7', NULL, NULL, 'sql', NULL, '{"id": "oy2kmgxvrwprcdjylcbnjk4wez", "amount": 9000, "paid_at": "2026-12-25T10:55:48.088723+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(23, '2026-12-25 10:55:48.09474+00', 'ticket.valid', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B1', 'sql', NULL, '{"id": "lssmxqrdtqd2g5pgetrueubq3w"}'),
	(24, '2026-12-25 10:55:48.094806+00', 'ticket.valid', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B2', 'sql', NULL, '{"id": "zw5lfkymkrmaehe4mw5yatvsoa"}'),
	(25, '2026-12-25 10:55:48.094831+00', 'seat.sold', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B1', 'sql', NULL, '{}'),
	(26, '2026-12-25 10:55:48.094846+00', 'seat.sold', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B2', 'sql', NULL, '{}'),
	(27, '2026-12-25 10:55:48.094884+00', 'booking.confirmed', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(28, '2026-12-25 10:55:48.098022+00', 'seat.available', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B1', 'sql', NULL, '{}'),
	(29, '2026-12-25 10:55:48.099403+00', 'refund.pending', 'ei4btydm2cgybqh3v2mb7ysgt7', NULL, NULL, 'sql', NULL, '{"id": "4lcr6ngoy6gb54njeklhmshakp", "fee": 0, "seats": ["B1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(30, '2026-12-25 10:55:48.100076+00', 'ticket.void', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B1', 'sql', NULL, '{"id": "lssmxqrdtqd2g5pgetrueubq3w"}'),
	(31, '2026-12-25 10:55:48.102808+00', 'booking.held', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(32, '2026-12-25 10:55:48.103023+00', 'seat.held', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'C1', 'sql', NULL, '{}'),
	(33, '2026-12-25 10:55:48.103307+00', 'payment.creating', 'zjoqpnedhabe3dyvnlwkdl3wfw', NULL, NULL, 'sql', NULL, '{"id": "24mry2ryh2tluemojvhddf25cd", "amount": 4500, "provider": "sandbox"}'),
	(34, '2026-12-25 10:55:48.104142+00', 'payment.open', 'zjoqpnedhabe3dyvnlwkdl3wfw', NULL, NULL, 'sql', NULL, '{"id": "24mry2ryh2tluemojvhddf25cd", "amount": 4500, "provider": "sandbox"}'),
	(35, '2026-12-25 10:55:48.106121+00', 'payment.paid', 'zjoqpnedhabe3dyvnlwkdl3wfw', NULL, NULL, 'sql', NULL, '{"id": "24mry2ryh2tluemojvhddf25cd", "amount": 4500, "paid_at": "2026-12-25T10:55:48.102611+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(36, '2026-12-25 10:55:48.106919+00', 'ticket.valid', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'C1', 'sql', NULL, '{"id": "bqhmbjnplvqm4hi72hvrpvqidc"}'),
	(37, '2026-12-25 10:55:48.106997+00', 'seat.sold', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'C1', 'sql', NULL, '{}'),
	(38, '2026-12-25 10:55:48.107042+00', 'booking.confirmed', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(39, '2026-12-25 10:55:48.10929+00', 'seat.available', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'C1', 'sql', NULL, '{}'),
	(40, '2026-12-25 10:55:48.109872+00', 'refund.pending', 'zjoqpnedhabe3dyvnlwkdl3wfw', NULL, NULL, 'sql', NULL, '{"id": "hxmeg4fj2wxfymwka7spjkmnfn", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(41, '2026-12-25 10:55:48.110183+00', 'ticket.void', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'C1', 'sql', NULL, '{"id": "bqhmbjnplvqm4hi72hvrpvqidc"}'),
	(42, '2026-12-25 10:55:48.110601+00', 'booking.cancelled', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500, "ended_reason": "refunded"}'),
	(43, '2026-12-25 10:55:48.113406+00', 'refund.succeeded', 'zjoqpnedhabe3dyvnlwkdl3wfw', NULL, NULL, 'sql', NULL, '{"id": "hxmeg4fj2wxfymwka7spjkmnfn", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(44, '2026-12-25 10:55:48.115602+00', 'booking.held', 'xcpuwcvrbiouygosav72cm275x', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500}'),
	(45, '2026-12-25 10:55:48.115817+00', 'seat.held', 'xcpuwcvrbiouygosav72cm275x', 'lwsbrerqvuwdsi5obfd3iamtrs', 'D1', 'sql', NULL, '{}'),
	(46, '2026-12-25 10:55:48.116058+00', 'payment.creating', 'xcpuwcvrbiouygosav72cm275x', NULL, NULL, 'sql', NULL, '{"id": "fe5txeyvmwuymjx4bahm3ynno6", "amount": 4500, "provider": "sandbox"}'),
	(47, '2026-12-25 10:55:48.11662+00', 'payment.open', 'xcpuwcvrbiouygosav72cm275x', NULL, NULL, 'sql', NULL, '{"id": "fe5txeyvmwuymjx4bahm3ynno6", "amount": 4500, "provider": "sandbox"}'),
	(48, '2026-12-25 10:55:48.117585+00', 'seat.available', 'xcpuwcvrbiouygosav72cm275x', 'lwsbrerqvuwdsi5obfd3iamtrs', 'D1', 'sql', NULL, '{}'),
	(49, '2026-12-25 10:55:48.117786+00', 'booking.cancelled', 'xcpuwcvrbiouygosav72cm275x', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500, "ended_reason": "customer"}'),
	(50, '2026-12-25 10:55:48.11851+00', 'payment.closed', 'xcpuwcvrbiouygosav72cm275x', NULL, NULL, 'sql', NULL, '{"id": "fe5txeyvmwuymjx4bahm3ynno6", "amount": 4500, "provider": "sandbox"}'),
	(51, '2026-12-25 10:55:48.120694+00', 'booking.held', 'e6kmajhszrt45umimfaopgdevf', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500}'),
	(52, '2026-12-25 10:55:48.120935+00', 'seat.held', 'e6kmajhszrt45umimfaopgdevf', 'lwsbrerqvuwdsi5obfd3iamtrs', 'E1', 'sql', NULL, '{}'),
	(53, '2026-12-25 10:55:48.121204+00', 'payment.creating', 'e6kmajhszrt45umimfaopgdevf', NULL, NULL, 'sql', NULL, '{"id": "xhmolsumpmfajudxi4dvgiz23u", "amount": 4500, "provider": "sandbox"}'),
	(54, '2026-12-25 10:55:48.12192+00', 'payment.open', 'e6kmajhszrt45umimfaopgdevf', NULL, NULL, 'sql', NULL, '{"id": "xhmolsumpmfajudxi4dvgiz23u", "amount": 4500, "provider": "sandbox"}'),
	(55, '2026-12-25 10:55:48.123618+00', 'seat.available', 'e6kmajhszrt45umimfaopgdevf', 'lwsbrerqvuwdsi5obfd3iamtrs', 'E1', 'sql', NULL, '{}'),
	(56, '2026-12-25 10:55:48.123833+00', 'booking.expired', 'e6kmajhszrt45umimfaopgdevf', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500, "ended_reason": "timeout"}'),
	(57, '2026-12-25 10:55:48.124444+00', 'payment.closed', 'e6kmajhszrt45umimfaopgdevf', NULL, NULL, 'sql', NULL, '{"id": "xhmolsumpmfajudxi4dvgiz23u", "amount": 4500, "provider": "sandbox"}'),
	(58, '2026-12-25 10:55:48.125552+00', 'booking.held', '2xgzkrag62hsgiy6tltjwdnzjw', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500}'),
	(59, '2026-12-25 10:55:48.125679+00', 'seat.held', '2xgzkrag62hsgiy6tltjwdnzjw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'F1', 'sql', NULL, '{}'),
	(60, '2026-12-25 10:55:48.125791+00', 'payment.creating', '2xgzkrag62hsgiy6tltjwdnzjw', NULL, NULL, 'sql', NULL, '{"id": "wqdnnkon4novffvhwras5lsvdx", "amount": 4500, "provider": "sandbox"}'),
	(61, '2026-12-25 10:55:48.126078+00', 'payment.open', '2xgzkrag62hsgiy6tltjwdnzjw', NULL, NULL, 'sql', NULL, '{"id": "wqdnnkon4novffvhwras5lsvdx", "amount": 4500, "provider": "sandbox"}'),
	(62, '2026-12-25 10:55:48.126979+00', 'seat.available', '2xgzkrag62hsgiy6tltjwdnzjw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'F1', 'sql', NULL, '{}'),
	(63, '2026-12-25 10:55:48.12714+00', 'booking.expired', '2xgzkrag62hsgiy6tltjwdnzjw', 'lwsbrerqvuwdsi5obfd3iamtrs', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500, "ended_reason": "timeout"}'),
	(64, '2026-12-25 10:55:48.127562+00', 'payment.paid', '2xgzkrag62hsgiy6tltjwdnzjw', NULL, NULL, 'sql', NULL, '{"id": "wqdnnkon4novffvhwras5lsvdx", "amount": 4500, "paid_at": "2026-12-25T10:55:48.126563+00:00", "provider": "sandbox", "assigned_to": "return"}'),
	(65, '2026-12-25 10:55:48.128023+00', 'refund.pending', '2xgzkrag62hsgiy6tltjwdnzjw', NULL, NULL, 'sql', NULL, '{"id": "mtpjyqmi6lkezxanhynyfc77ce", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}'),
	(66, '2026-12-25 10:55:48.129354+00', 'refund.failed', '2xgzkrag62hsgiy6tltjwdnzjw', NULL, NULL, 'sql', NULL, '{"id": "mtpjyqmi6lkezxanhynyfc77ce", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-25 10:55:47.647254'),
	(2, 1, true, '2026-12-25 10:55:47.667933'),
	(3, 2, true, '2026-12-25 10:55:47.716916'),
	(4, 3, true, '2026-12-25 10:55:47.723037'),
	(5, 4, true, '2026-12-25 10:55:47.748973'),
	(6, 5, true, '2026-12-25 10:55:47.754941'),
	(7, 6, true, '2026-12-25 10:55:47.757977'),
	(8, 7, true, '2026-12-25 10:55:47.769103'),
	(9, 8, true, '2026-12-25 10:55:47.770795'),
	(10, 9, true, '2026-12-25 10:55:47.77508');
INSERT INTO public.grants VALUES
	('ae4vn5bg6pjhwkkuylxisqdzkf', 'door', 'y2ctzwxgswr5ggrvg2jnx2vr2m');
INSERT INTO public.messages VALUES
	('07c7ed1c708341c3a785557cc3742448', 'booking_confirmed', 'eqpz6ez7zdcy3zfc7plkf4bjrw', NULL, '{}', '2026-12-25 10:55:48.08409+00', NULL, NULL, NULL),
	('d4714f62c0bb43769a117ee8d60d6482', 'booking_confirmed', 'ei4btydm2cgybqh3v2mb7ysgt7', NULL, '{}', '2026-12-25 10:55:48.094417+00', NULL, NULL, NULL),
	('99fce9f26cec46a8a1d0fa19c23200a3', 'booking_confirmed', 'zjoqpnedhabe3dyvnlwkdl3wfw', NULL, '{}', '2026-12-25 10:55:48.106503+00', NULL, NULL, NULL),
	('7c6a434e8ba24340bbc62afaee5bbe1d', 'booking_refunded', 'zjoqpnedhabe3dyvnlwkdl3wfw', NULL, '{"amount": 4500, "reason": "staff", "refund_id": "hxmeg4fj2wxfymwka7spjkmnfn"}', '2026-12-25 10:55:48.113252+00', NULL, NULL, NULL),
	('dfe7556cdd02411bb8ee425edeeb3f09', 'booking_expired', 'e6kmajhszrt45umimfaopgdevf', NULL, '{}', '2026-12-25 10:55:48.124106+00', NULL, NULL, NULL),
	('a974f1a82421423c9aae8c49d00580e3', 'booking_expired', '2xgzkrag62hsgiy6tltjwdnzjw', NULL, '{}', '2026-12-25 10:55:48.127233+00', NULL, NULL, NULL);
INSERT INTO public.movies VALUES
	('e7qpyleabczk36zvhjtzovjfbg', 'Paper Tides', 100, '', '', '', NULL, '2026-12-25 10:55:47.951115+00', NULL);
INSERT INTO public.payments VALUES
	('4cshqnm24aqmb3j5i7n7g4tzlr', 'nawfk2zk5ioudbs2amexlsqga2', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:55 · A1, A2', 9000, 'CNY', 'open', 'ref-4cshqnm24aqmb3j5i7n7g4tzlr', '', '{"url": "https://pay.example/4cshqnm24aqmb3j5i7n7g4tzlr", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 10:55:48.063957+00', NULL, NULL),
	('kfn7bteshzy3is73ejtizmsgg6', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:55 · G1, G2', 8100, 'CNY', 'paid', 'ref-kfn7bteshzy3is73ejtizmsgg6', 'txn-kfn7bteshzy3is73ejtizmsgg6', '{"url": "https://pay.example/kfn7bteshzy3is73ejtizmsgg6", "type": "redirect"}', 8100, 'CNY', '2026-12-25 10:55:48.076782+00', 'tickets', NULL, NULL, '2026-12-25 10:55:48.076782+00', '2026-12-25 10:55:48.081079+00', NULL),
	('oy2kmgxvrwprcdjylcbnjk4wez', 'ei4btydm2cgybqh3v2mb7ysgt7', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:55 · B1, B2', 9000, 'CNY', 'paid', 'ref-oy2kmgxvrwprcdjylcbnjk4wez', 'txn-oy2kmgxvrwprcdjylcbnjk4wez', '{"url": "https://pay.example/oy2kmgxvrwprcdjylcbnjk4wez", "type": "redirect"}', 9000, 'CNY', '2026-12-25 10:55:48.088723+00', 'tickets', NULL, NULL, '2026-12-25 10:55:48.088723+00', '2026-12-25 10:55:48.093008+00', NULL),
	('24mry2ryh2tluemojvhddf25cd', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:55 · C1', 4500, 'CNY', 'paid', 'ref-24mry2ryh2tluemojvhddf25cd', 'txn-24mry2ryh2tluemojvhddf25cd', '{"url": "https://pay.example/24mry2ryh2tluemojvhddf25cd", "type": "redirect"}', 4500, 'CNY', '2026-12-25 10:55:48.102611+00', 'tickets', NULL, NULL, '2026-12-25 10:55:48.102611+00', '2026-12-25 10:55:48.105113+00', NULL),
	('fe5txeyvmwuymjx4bahm3ynno6', 'xcpuwcvrbiouygosav72cm275x', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:55 · D1', 4500, 'CNY', 'closed', 'ref-fe5txeyvmwuymjx4bahm3ynno6', '', '{"url": "https://pay.example/fe5txeyvmwuymjx4bahm3ynno6", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 10:55:48.115356+00', '2026-12-25 10:55:48.117912+00', '2026-12-25 10:57:48.117912+00'),
	('xhmolsumpmfajudxi4dvgiz23u', 'e6kmajhszrt45umimfaopgdevf', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:55 · E1', 4500, 'CNY', 'closed', 'ref-xhmolsumpmfajudxi4dvgiz23u', '', '{"url": "https://pay.example/xhmolsumpmfajudxi4dvgiz23u", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 10:55:48.120468+00', '2026-12-25 10:55:48.122739+00', '2026-12-25 10:57:48.122739+00'),
	('wqdnnkon4novffvhwras5lsvdx', '2xgzkrag62hsgiy6tltjwdnzjw', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · Tue 3 Dec 18:55 · F1', 4500, 'CNY', 'paid', 'ref-wqdnnkon4novffvhwras5lsvdx', 'txn-wqdnnkon4novffvhwras5lsvdx', '{"url": "https://pay.example/wqdnnkon4novffvhwras5lsvdx", "type": "redirect"}', 4500, 'CNY', '2026-12-25 10:55:48.126563+00', 'return', NULL, NULL, '2026-12-25 10:55:48.125435+00', '2026-12-25 10:55:48.12658+00', NULL);
INSERT INTO public.promo_codes VALUES
	('u4drvcrvcceujzh5xeb333ddke', 'y2ctzwxgswr5ggrvg2jnx2vr2m', 'TEN', 10, 0, NULL, NULL, NULL, '2026-12-25 10:55:48.054039+00', NULL);
INSERT INTO public.refunds VALUES
	('4lcr6ngoy6gb54njeklhmshakp', 'ei4btydm2cgybqh3v2mb7ysgt7', 'oy2kmgxvrwprcdjylcbnjk4wez', 4500, 0, '{B1}', 'staff', 'pending', 'y6svsy6w676cpptwawx5nn1524', '4lcr6ngoy6gb54njeklhmshakp', '', false, false, '', NULL, NULL, '2026-12-25 10:55:48.095634+00', NULL, NULL),
	('hxmeg4fj2wxfymwka7spjkmnfn', 'zjoqpnedhabe3dyvnlwkdl3wfw', '24mry2ryh2tluemojvhddf25cd', 4500, 0, '{C1}', 'staff', 'succeeded', 'qzhat322ws67198q77j9e2yx7r', 'hxmeg4fj2wxfymwka7spjkmnfn', '', true, false, '', NULL, NULL, '2026-12-25 10:55:48.107752+00', '2026-12-25 10:55:48.111787+00', '2026-12-25 10:57:48.111787+00'),
	('mtpjyqmi6lkezxanhynyfc77ce', '2xgzkrag62hsgiy6tltjwdnzjw', 'wqdnnkon4novffvhwras5lsvdx', 4500, 0, '{}', 'late_payment', 'failed', '', 'mtpjyqmi6lkezxanhynyfc77ce', '', true, false, '', 'The refund failed. The card is closed.', '2026-12-25 10:55:48.128767+00', '2026-12-25 10:55:48.12658+00', NULL, NULL);
INSERT INTO public.sandbox_account VALUES
	(true, 'd166898e-f2f4-4067-9d14-a86371508606369ac8e8-9c48-453c-bad5-3fcaa5c78668', '{}', 0);
INSERT INTO public.screens VALUES
	('35ypcj2mbc75yxx63zgurflpqc', 'y2ctzwxgswr5ggrvg2jnx2vr2m', 'Screen 1', '[{"label": "A", "seats": "SSSSSSSSSSSS"}, {"label": "B", "seats": "SSSSSSSSSSSS"}, {"label": "C", "seats": "SSSSSSSSSSSS"}, {"label": "D", "seats": "SSSSSSSSSSSS"}, {"label": "E", "seats": "SSSSSSSSSSSS"}, {"label": "F", "seats": "SSSSSSSSSSSS"}, {"label": "G", "seats": "CCCC"}]', '2026-12-25 10:55:47.941217+00', NULL);
INSERT INTO public.seats VALUES
	('35ypcj2mbc75yxx63zgurflpqc', 'A1', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A2', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A3', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A4', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A5', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A6', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A7', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A8', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A9', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A10', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A11', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'A12', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B1', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B2', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B3', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B4', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B5', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B6', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B7', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B8', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B9', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B10', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B11', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'B12', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C1', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C2', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C3', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C4', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C5', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C6', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C7', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C8', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C9', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C10', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C11', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'C12', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D1', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D2', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D3', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D4', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D5', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D6', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D7', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D8', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D9', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D10', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D11', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'D12', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E1', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E2', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E3', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E4', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E5', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E6', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E7', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E8', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E9', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E10', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E11', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'E12', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F1', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F2', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F3', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F4', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F5', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F6', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F7', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F8', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F9', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F10', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F11', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'F12', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'G1', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'G2', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'G3', false),
	('35ypcj2mbc75yxx63zgurflpqc', 'G4', false);
INSERT INTO public.show_seats VALUES
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A10', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A11', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A12', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A3', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A4', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A5', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A6', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A7', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A8', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A9', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B10', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B11', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B12', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B3', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B4', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B5', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B6', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B7', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B8', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B9', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C10', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C11', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C12', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C2', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C3', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C4', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C5', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C6', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C7', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C8', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C9', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D10', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D11', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D12', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D2', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D3', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D4', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D5', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D6', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D7', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D8', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D9', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E10', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E11', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E12', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E2', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E3', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E4', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E5', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E6', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E7', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E8', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E9', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F10', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F11', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F12', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F2', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F3', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F4', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F5', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F6', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F7', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F8', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F9', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'G3', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A1', 'held', 'nawfk2zk5ioudbs2amexlsqga2', '2076-12-12 10:55:48.063957+00', false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'A2', 'held', 'nawfk2zk5ioudbs2amexlsqga2', '2076-12-12 10:55:48.063957+00', false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B1', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'C1', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'G1', 'sold', 'eqpz6ez7zdcy3zfc7plkf4bjrw', NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'G2', 'sold', 'eqpz6ez7zdcy3zfc7plkf4bjrw', NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'E1', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'B2', 'sold', 'ei4btydm2cgybqh3v2mb7ysgt7', NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'D1', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'F1', 'available', NULL, NULL, false),
	('lwsbrerqvuwdsi5obfd3iamtrs', 'G4', 'available', NULL, NULL, false);
INSERT INTO public.shows VALUES
	('lwsbrerqvuwdsi5obfd3iamtrs', 'e7qpyleabczk36zvhjtzovjfbg', '35ypcj2mbc75yxx63zgurflpqc', 'y2ctzwxgswr5ggrvg2jnx2vr2m', '2126-12-03 10:55:47+00', '2126-12-03 12:35:47+00', '2126-12-03 12:35:47+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-25 10:55:47.953155+00');
INSERT INTO public.tickets VALUES
	('m6mmhszmkt2oygvdlgsl5ipawr', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'G1', 4050, '59ZT-19N5-G2YG-KGK3', 'valid', NULL, NULL, NULL),
	('6bjmbwsrk3uotivdwazesxgn2r', 'eqpz6ez7zdcy3zfc7plkf4bjrw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'G2', 4050, 'M7QQ-KKD2-QYRC-0PXF', 'valid', NULL, NULL, NULL),
	('zw5lfkymkrmaehe4mw5yatvsoa', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B2', 4500, 'Q94B-K7GE-T44C-K3Y5', 'valid', NULL, NULL, NULL),
	('lssmxqrdtqd2g5pgetrueubq3w', 'ei4btydm2cgybqh3v2mb7ysgt7', 'lwsbrerqvuwdsi5obfd3iamtrs', 'B1', 4500, 'CT7W-K51Y-DRZ3-B8BG', 'void', '4lcr6ngoy6gb54njeklhmshakp', NULL, NULL),
	('bqhmbjnplvqm4hi72hvrpvqidc', 'zjoqpnedhabe3dyvnlwkdl3wfw', 'lwsbrerqvuwdsi5obfd3iamtrs', 'C1', 4500, '3V7Q-EK64-CCPZ-VFDC', 'void', 'hxmeg4fj2wxfymwka7spjkmnfn', NULL, NULL);
INSERT INTO public.tokens VALUES
	('\xd2250297e7ead52d03de30e12bb7c26eae5e0b6efc96b58351fcf9f1b4d794de', 'ae4vn5bg6pjhwkkuylxisqdzkf', 'session', NULL, '2076-12-12 10:55:48.050285+00');
INSERT INTO public.users VALUES
	('admin-token', NULL, 'Admin token', NULL, '2026-12-25 10:55:47.716916+00'),
	('ae4vn5bg6pjhwkkuylxisqdzkf', 'kim@example.com', '', '$argon2id$v=19$m=19456,t=2,p=1$xvOYjrBiYiiIBfMXgIlo9w$lrO6cF9V0sQnJnriSMPL9XHELYtPKxgA8esZhPw8g4w', '2026-12-25 10:55:48.045647+00'),
	('6cg5yiafzrmaryzgcfdfyfwgjh', NULL, '', NULL, '2026-12-25 10:55:48.057933+00'),
	('qhiuiltwdw3vtd7hfnbmzxuexg', NULL, '', NULL, '2026-12-25 10:55:48.07417+00'),
	('3draqk2jtpwffdkxialrj6hla6', NULL, '', NULL, '2026-12-25 10:55:48.086878+00'),
	('rayxysrvl3jhokb5dtkveow7zg', NULL, '', NULL, '2026-12-25 10:55:48.100953+00'),
	('xv22utglowg7xnyokzxaj73is3', NULL, '', NULL, '2026-12-25 10:55:48.11398+00'),
	('ry2pges7zkdqnoivhnzxvohr4w', NULL, '', NULL, '2026-12-25 10:55:48.118978+00'),
	('szaytzzhynwadm7bumxndsoarf', NULL, '', NULL, '2026-12-25 10:55:48.124836+00');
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
CREATE INDEX bookings_held ON public.bookings USING btree (customer_id) WHERE (status = 'held'::text);
CREATE INDEX events_by_booking ON public.events USING btree (booking_id, id);
CREATE INDEX events_by_seat ON public.events USING btree (show_id, seat, id) WHERE (seat IS NOT NULL);
CREATE UNIQUE INDEX grant_unique ON public.grants USING btree (user_id, role, COALESCE(cinema_id, ''::text));
CREATE INDEX messages_by_booking ON public.messages USING btree (booking_id);
CREATE INDEX messages_by_user ON public.messages USING btree (user_id, created_at) WHERE (user_id IS NOT NULL);
CREATE INDEX messages_undelivered ON public.messages USING btree (booking_id) WHERE (delivered_at IS NULL);
CREATE INDEX notices_unhandled ON public.notices USING btree (booking_id) WHERE (handled_at IS NULL);
CREATE UNIQUE INDEX one_live_ticket_a_seat ON public.tickets USING btree (show_id, seat) WHERE (status <> 'void'::text);
CREATE UNIQUE INDEX one_payment_buys_the_tickets ON public.payments USING btree (booking_id) WHERE (assigned_to = 'tickets'::text);
CREATE INDEX payments_by_booking ON public.payments USING btree (booking_id);
CREATE INDEX payments_by_provider_ref ON public.payments USING btree (provider_ref);
CREATE INDEX payments_by_transaction ON public.payments USING btree (transaction_ref);
CREATE INDEX payments_in_trouble ON public.payments USING btree (booking_id) WHERE (attention_at IS NOT NULL);
CREATE INDEX payments_returned ON public.payments USING btree (paid_at) WHERE (assigned_to = 'return'::text);
CREATE INDEX payments_to_recheck ON public.payments USING btree (recheck_at) WHERE (recheck_at IS NOT NULL);
CREATE INDEX payments_unfinished ON public.payments USING btree (booking_id) WHERE (finished_at IS NULL);
CREATE INDEX places_admitted ON public.queue_places USING btree (show_id, admitted_until) WHERE (admitted_until IS NOT NULL);
CREATE INDEX places_waiting ON public.queue_places USING btree (show_id, number) WHERE (admitted_at IS NULL);
CREATE UNIQUE INDEX promo_code_unique ON public.promo_codes USING btree (cinema_id, code) WHERE (retired_at IS NULL);
CREATE INDEX refunds_by_booking ON public.refunds USING btree (booking_id);
CREATE INDEX refunds_by_creation ON public.refunds USING btree (created_at);
CREATE INDEX refunds_owed ON public.refunds USING btree (booking_id) WHERE (status <> 'succeeded'::text);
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
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.bookings FOR EACH ROW EXECUTE FUNCTION public.log_change('booking');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.payments FOR EACH ROW EXECUTE FUNCTION public.log_change('payment');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.refunds FOR EACH ROW EXECUTE FUNCTION public.log_change('refund');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.reversals FOR EACH ROW EXECUTE FUNCTION public.log_change('reversal');
CREATE TRIGGER log AFTER UPDATE ON public.show_seats FOR EACH ROW WHEN (((old.state IS DISTINCT FROM new.state) OR (old.booking_id IS DISTINCT FROM new.booking_id))) EXECUTE FUNCTION public.log_seat_change();
CREATE TRIGGER log AFTER INSERT OR UPDATE OF status ON public.tickets FOR EACH ROW EXECUTE FUNCTION public.log_change('ticket');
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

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
    format('A %s was made at the provider (%s).'::text, reversals.kind, reversals.ref) AS cause,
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
          WHERE ((refunds.status = 'pending'::text) AND (refunds.attention_at IS NULL))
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
	('5btzjs2dcmpo7vjpatj37jm7ra', 'fingerprint', NULL, '2026-12-25 17:22:12.508155+00', NULL),
	('iatcflbm7l55mvngeptspscfmz', 'fingerprint', NULL, '2026-12-25 17:22:12.520738+00', NULL),
	('fpme6cmde3npemecxp4cbehlzv', 'fingerprint', NULL, '2026-12-25 17:22:12.533909+00', NULL),
	('vuh2n4fdrmfbpabbgokxe3jpig', 'fingerprint', NULL, '2026-12-25 17:22:12.547636+00', NULL),
	('nqfw56hyxqpjlwtsw3m4soqors', 'fingerprint', NULL, '2026-12-25 17:22:12.561332+00', NULL),
	('w6j3kqt7vbylbuwgnbh32zbftk', 'fingerprint', NULL, '2026-12-25 17:22:12.568002+00', NULL),
	('tj7n6yxlqtlknrfj77pspz5vb6', 'fingerprint', NULL, '2026-12-25 17:22:12.575588+00', NULL);
INSERT INTO public.bookings VALUES
	('5btzjs2dcmpo7vjpatj37jm7ra', 'M0A8-H2G7', 'xvwcdt4ncs2xrjlpbgfdcnl5l3', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'online', 'held', NULL, '{A1,A2}', '[{"seat": "A1", "type": "adult", "price": 4500}, {"seat": "A2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', 'vblynmyq3eg2zehospjbvxdwt4', '2026-12-25 16:22:12.511976+00', '2076-12-12 16:22:12.511976+00', NULL, NULL, NULL),
	('iatcflbm7l55mvngeptspscfmz', 'XY4D-AGZ2', 'xvwcdt4ncs2xrjlpbgfdcnl5l3', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'online', 'confirmed', NULL, '{G1,G2}', '[{"seat": "G1", "type": "adult", "price": 4050}, {"seat": "G2", "type": "adult", "price": 4050}]', 8100, 'CNY', 'e5gccpirdri3n3c3emq2egiwr7', 'kim@example.com', '', 'en', '7oydmmrnpw4w4znygcmq3z32gr', '2026-12-25 16:22:12.523554+00', '2026-12-25 16:30:12.523554+00', '2026-12-25 16:22:12.523554+00', NULL, NULL),
	('fpme6cmde3npemecxp4cbehlzv', 'G5DC-38VN', 'xvwcdt4ncs2xrjlpbgfdcnl5l3', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'online', 'confirmed', NULL, '{B1,B2}', '[{"seat": "B1", "type": "adult", "price": 4500}, {"seat": "B2", "type": "adult", "price": 4500}]', 9000, 'CNY', NULL, 'kim@example.com', '', 'en', 'm6kvb35xcqla3g2o4yobnzyrgh', '2026-12-25 16:22:12.535789+00', '2026-12-25 16:30:12.535789+00', '2026-12-25 16:22:12.535789+00', NULL, NULL),
	('vuh2n4fdrmfbpabbgokxe3jpig', 'NAEC-BQRW', 'xvwcdt4ncs2xrjlpbgfdcnl5l3', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'online', 'cancelled', 'refunded', '{C1}', '[{"seat": "C1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'flj2wtibvgsharxvokz4o4cjgh', '2026-12-25 16:22:12.549328+00', '2026-12-25 16:30:12.549328+00', '2026-12-25 16:22:12.549328+00', '2026-12-25 16:22:12.554687+00', NULL),
	('nqfw56hyxqpjlwtsw3m4soqors', 'CEF5-3QM4', 'xvwcdt4ncs2xrjlpbgfdcnl5l3', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'online', 'cancelled', 'customer', '{D1}', '[{"seat": "D1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', '2zibeiqawhsr25sswobaezporh', '2026-12-25 16:22:12.563054+00', '2026-12-25 16:30:12.563054+00', NULL, '2026-12-25 16:22:12.565632+00', NULL),
	('w6j3kqt7vbylbuwgnbh32zbftk', '4GS3-48HJ', 'xvwcdt4ncs2xrjlpbgfdcnl5l3', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'online', 'expired', 'timeout', '{E1}', '[{"seat": "E1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'nrpfhzeq4lonve4csehxjy2vvt', '2026-12-25 16:13:12.569778+00', '2026-12-25 16:21:12.569778+00', NULL, '2026-12-25 16:22:12.572884+00', NULL),
	('tj7n6yxlqtlknrfj77pspz5vb6', 'GW7N-NFVT', 'xvwcdt4ncs2xrjlpbgfdcnl5l3', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'online', 'expired', 'timeout', '{F1}', '[{"seat": "F1", "type": "adult", "price": 4500}]', 4500, 'CNY', NULL, 'kim@example.com', '', 'en', 'm7gilfbp6674gwucdfgtbuva6d', '2026-12-25 16:13:12.57677+00', '2026-12-25 16:21:12.57677+00', NULL, '2026-12-25 16:22:12.57903+00', NULL);
INSERT INTO public.cinemas VALUES
	('vyfk5dpibjkwlhz5gt4napajky', 'Lantern', 'Shanghai', 'Asia/Shanghai', 'CNY', false, 0, 0, 120, 30, 0, 60, 6, '{adult,child,student,senior}', '[]', '2026-12-25 16:22:12.325085+00', NULL);
INSERT INTO public.events OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-25 16:22:12.513215+00', 'booking.held', '5btzjs2dcmpo7vjpatj37jm7ra', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["A1", "A2"], "total": 9000}'),
	(2, '2026-12-25 16:22:12.514151+00', 'seat.held', '5btzjs2dcmpo7vjpatj37jm7ra', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'A1', 'sql', NULL, '{}'),
	(3, '2026-12-25 16:22:12.514337+00', 'seat.held', '5btzjs2dcmpo7vjpatj37jm7ra', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'A2', 'sql', NULL, '{}'),
	(4, '2026-12-25 16:22:12.515874+00', 'payment.creating', '5btzjs2dcmpo7vjpatj37jm7ra', NULL, NULL, 'sql', NULL, '{"id": "vblynmyq3eg2zehospjbvxdwt4", "amount": 9000, "provider": "sandbox"}'),
	(5, '2026-12-25 16:22:12.517439+00', 'payment.open', '5btzjs2dcmpo7vjpatj37jm7ra', NULL, NULL, 'sql', NULL, '{"id": "vblynmyq3eg2zehospjbvxdwt4", "amount": 9000, "provider": "sandbox"}'),
	(6, '2026-12-25 16:22:12.52403+00', 'booking.held', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(7, '2026-12-25 16:22:12.524355+00', 'seat.held', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'G1', 'sql', NULL, '{}'),
	(8, '2026-12-25 16:22:12.52441+00', 'seat.held', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'G2', 'sql', NULL, '{}'),
	(9, '2026-12-25 16:22:12.52481+00', 'payment.creating', 'iatcflbm7l55mvngeptspscfmz', NULL, NULL, 'sql', NULL, '{"id": "7oydmmrnpw4w4znygcmq3z32gr", "amount": 8100, "provider": "sandbox"}'),
	(10, '2026-12-25 16:22:12.525749+00', 'payment.open', 'iatcflbm7l55mvngeptspscfmz', NULL, NULL, 'sql', NULL, '{"id": "7oydmmrnpw4w4znygcmq3z32gr", "amount": 8100, "provider": "sandbox"}'),
	(11, '2026-12-25 16:22:12.52978+00', 'payment.paid', 'iatcflbm7l55mvngeptspscfmz', NULL, NULL, 'sql', NULL, '{"id": "7oydmmrnpw4w4znygcmq3z32gr", "amount": 8100, "paid_at": "2026-12-25T16:22:12.523554+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(12, '2026-12-25 16:22:12.531992+00', 'ticket.valid', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'G1', 'sql', NULL, '{"id": "doe7vlb7imm2ad33onorx7akte"}'),
	(13, '2026-12-25 16:22:12.532167+00', 'ticket.valid', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'G2', 'sql', NULL, '{"id": "rw3qlysaaromss42ux7l3yxcbi"}'),
	(14, '2026-12-25 16:22:12.532226+00', 'seat.sold', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'G1', 'sql', NULL, '{}'),
	(15, '2026-12-25 16:22:12.53227+00', 'seat.sold', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'G2', 'sql', NULL, '{}'),
	(16, '2026-12-25 16:22:12.532336+00', 'booking.confirmed', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["G1", "G2"], "total": 8100}'),
	(17, '2026-12-25 16:22:12.536024+00', 'booking.held', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(18, '2026-12-25 16:22:12.536294+00', 'seat.held', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B1', 'sql', NULL, '{}'),
	(19, '2026-12-25 16:22:12.536326+00', 'seat.held', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B2', 'sql', NULL, '{}'),
	(20, '2026-12-25 16:22:12.536727+00', 'payment.creating', 'fpme6cmde3npemecxp4cbehlzv', NULL, NULL, 'sql', NULL, '{"id": "m6kvb35xcqla3g2o4yobnzyrgh", "amount": 9000, "provider": "sandbox"}'),
	(21, '2026-12-25 16:22:12.537633+00', 'payment.open', 'fpme6cmde3npemecxp4cbehlzv', NULL, NULL, 'sql', NULL, '{"id": "m6kvb35xcqla3g2o4yobnzyrgh", "amount": 9000, "provider": "sandbox"}'),
	(22, '2026-12-25 16:22:12.540468+00', 'payment.paid', 'fpme6cmde3npemecxp4cbehlzv', NULL, NULL, 'sql', NULL, '{"id": "m6kvb35xcqla3g2o4yobnzyrgh", "amount": 9000, "paid_at": "2026-12-25T16:22:12.535789+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(23, '2026-12-25 16:22:12.541205+00', 'ticket.valid', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B1', 'sql', NULL, '{"id": "4hvx66kh773py2xejjz6h4aos3"}'),
	(24, '2026-12-25 16:22:12.541318+00', 'ticket.valid', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B2', 'sql', NULL, '{"id": "cso6zgsduxss6e6sg6x7jf2jrq"}'),
	(25, '2026-12-25 16:22:12.541355+00', 'seat.sold', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B1', 'sql', NULL, '{}'),
	(26, '2026-12-25 16:22:12.541377+00', 'seat.sold', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B2', 'sql', NULL, '{}'),
	(27, '2026-12-25 16:22:12.541428+00', 'booking.confirmed', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["B1", "B2"], "total": 9000}'),
	(28, '2026-12-25 16:22:12.54454+00', 'seat.available', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B1', 'sql', NULL, '{}'),
	(29, '2026-12-25 16:22:12.546039+00', 'refund.pending', 'fpme6cmde3npemecxp4cbehlzv', NULL, NULL, 'sql', NULL, '{"id": "bczmcwj33vkxh656ibw2zlr4gq", "fee": 0, "seats": ["B1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(30, '2026-12-25 16:22:12.546734+00', 'ticket.void', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B1', 'sql', NULL, '{"id": "4hvx66kh773py2xejjz6h4aos3"}'),
	(31, '2026-12-25 16:22:12.549587+00', 'booking.held', 'vuh2n4fdrmfbpabbgokxe3jpig', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(32, '2026-12-25 16:22:12.549865+00', 'seat.held', 'vuh2n4fdrmfbpabbgokxe3jpig', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'C1', 'sql', NULL, '{}'),
	(33, '2026-12-25 16:22:12.550209+00', 'payment.creating', 'vuh2n4fdrmfbpabbgokxe3jpig', NULL, NULL, 'sql', NULL, '{"id": "flj2wtibvgsharxvokz4o4cjgh", "amount": 4500, "provider": "sandbox"}'),
	(34, '2026-12-25 16:22:12.55108+00', 'payment.open', 'vuh2n4fdrmfbpabbgokxe3jpig', NULL, NULL, 'sql', NULL, '{"id": "flj2wtibvgsharxvokz4o4cjgh", "amount": 4500, "provider": "sandbox"}'),
	(35, '2026-12-25 16:22:12.552887+00', 'payment.paid', 'vuh2n4fdrmfbpabbgokxe3jpig', NULL, NULL, 'sql', NULL, '{"id": "flj2wtibvgsharxvokz4o4cjgh", "amount": 4500, "paid_at": "2026-12-25T16:22:12.549328+00:00", "provider": "sandbox", "assigned_to": "tickets"}'),
	(36, '2026-12-25 16:22:12.553625+00', 'ticket.valid', 'vuh2n4fdrmfbpabbgokxe3jpig', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'C1', 'sql', NULL, '{"id": "4jrsjp5w2xepb5dq2ylaxbrmvo"}'),
	(37, '2026-12-25 16:22:12.553672+00', 'seat.sold', 'vuh2n4fdrmfbpabbgokxe3jpig', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'C1', 'sql', NULL, '{}'),
	(38, '2026-12-25 16:22:12.553715+00', 'booking.confirmed', 'vuh2n4fdrmfbpabbgokxe3jpig', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500}'),
	(39, '2026-12-25 16:22:12.556035+00', 'seat.available', 'vuh2n4fdrmfbpabbgokxe3jpig', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'C1', 'sql', NULL, '{}'),
	(40, '2026-12-25 16:22:12.556715+00', 'refund.pending', 'vuh2n4fdrmfbpabbgokxe3jpig', NULL, NULL, 'sql', NULL, '{"id": "fltleqs25cddyyvwe5fxbjorvd", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(41, '2026-12-25 16:22:12.557068+00', 'ticket.void', 'vuh2n4fdrmfbpabbgokxe3jpig', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'C1', 'sql', NULL, '{"id": "4jrsjp5w2xepb5dq2ylaxbrmvo"}'),
	(42, '2026-12-25 16:22:12.55747+00', 'booking.cancelled', 'vuh2n4fdrmfbpabbgokxe3jpig', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["C1"], "total": 4500, "ended_reason": "refunded"}'),
	(43, '2026-12-25 16:22:12.560398+00', 'refund.succeeded', 'vuh2n4fdrmfbpabbgokxe3jpig', NULL, NULL, 'sql', NULL, '{"id": "fltleqs25cddyyvwe5fxbjorvd", "fee": 0, "seats": ["C1"], "amount": 4500, "reason": "staff", "by_hand": false}'),
	(44, '2026-12-25 16:22:12.56326+00', 'booking.held', 'nqfw56hyxqpjlwtsw3m4soqors', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500}'),
	(45, '2026-12-25 16:22:12.563526+00', 'seat.held', 'nqfw56hyxqpjlwtsw3m4soqors', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'D1', 'sql', NULL, '{}'),
	(46, '2026-12-25 16:22:12.5639+00', 'payment.creating', 'nqfw56hyxqpjlwtsw3m4soqors', NULL, NULL, 'sql', NULL, '{"id": "2zibeiqawhsr25sswobaezporh", "amount": 4500, "provider": "sandbox"}'),
	(47, '2026-12-25 16:22:12.564721+00', 'payment.open', 'nqfw56hyxqpjlwtsw3m4soqors', NULL, NULL, 'sql', NULL, '{"id": "2zibeiqawhsr25sswobaezporh", "amount": 4500, "provider": "sandbox"}'),
	(48, '2026-12-25 16:22:12.565996+00', 'seat.available', 'nqfw56hyxqpjlwtsw3m4soqors', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'D1', 'sql', NULL, '{}'),
	(49, '2026-12-25 16:22:12.566259+00', 'booking.cancelled', 'nqfw56hyxqpjlwtsw3m4soqors', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["D1"], "total": 4500, "ended_reason": "customer"}'),
	(50, '2026-12-25 16:22:12.567341+00', 'payment.closed', 'nqfw56hyxqpjlwtsw3m4soqors', NULL, NULL, 'sql', NULL, '{"id": "2zibeiqawhsr25sswobaezporh", "amount": 4500, "provider": "sandbox"}'),
	(51, '2026-12-25 16:22:12.570006+00', 'booking.held', 'w6j3kqt7vbylbuwgnbh32zbftk', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500}'),
	(52, '2026-12-25 16:22:12.570301+00', 'seat.held', 'w6j3kqt7vbylbuwgnbh32zbftk', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'E1', 'sql', NULL, '{}'),
	(53, '2026-12-25 16:22:12.570687+00', 'payment.creating', 'w6j3kqt7vbylbuwgnbh32zbftk', NULL, NULL, 'sql', NULL, '{"id": "nrpfhzeq4lonve4csehxjy2vvt", "amount": 4500, "provider": "sandbox"}'),
	(54, '2026-12-25 16:22:12.571524+00', 'payment.open', 'w6j3kqt7vbylbuwgnbh32zbftk', NULL, NULL, 'sql', NULL, '{"id": "nrpfhzeq4lonve4csehxjy2vvt", "amount": 4500, "provider": "sandbox"}'),
	(55, '2026-12-25 16:22:12.573834+00', 'seat.available', 'w6j3kqt7vbylbuwgnbh32zbftk', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'E1', 'sql', NULL, '{}'),
	(56, '2026-12-25 16:22:12.574105+00', 'booking.expired', 'w6j3kqt7vbylbuwgnbh32zbftk', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["E1"], "total": 4500, "ended_reason": "timeout"}'),
	(57, '2026-12-25 16:22:12.574831+00', 'payment.closed', 'w6j3kqt7vbylbuwgnbh32zbftk', NULL, NULL, 'sql', NULL, '{"id": "nrpfhzeq4lonve4csehxjy2vvt", "amount": 4500, "provider": "sandbox"}'),
	(58, '2026-12-25 16:22:12.576936+00', 'booking.held', 'tj7n6yxlqtlknrfj77pspz5vb6', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500}'),
	(59, '2026-12-25 16:22:12.577199+00', 'seat.held', 'tj7n6yxlqtlknrfj77pspz5vb6', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'F1', 'sql', NULL, '{}'),
	(60, '2026-12-25 16:22:12.57746+00', 'payment.creating', 'tj7n6yxlqtlknrfj77pspz5vb6', NULL, NULL, 'sql', NULL, '{"id": "m7gilfbp6674gwucdfgtbuva6d", "amount": 4500, "provider": "sandbox"}'),
	(61, '2026-12-25 16:22:12.578026+00', 'payment.open', 'tj7n6yxlqtlknrfj77pspz5vb6', NULL, NULL, 'sql', NULL, '{"id": "m7gilfbp6674gwucdfgtbuva6d", "amount": 4500, "provider": "sandbox"}'),
	(62, '2026-12-25 16:22:12.579592+00', 'seat.available', 'tj7n6yxlqtlknrfj77pspz5vb6', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'F1', 'sql', NULL, '{}'),
	(63, '2026-12-25 16:22:12.579889+00', 'booking.expired', 'tj7n6yxlqtlknrfj77pspz5vb6', 'ghnru2cu5hkohaxbtxqxuf4vn5', NULL, 'sql', NULL, '{"seats": ["F1"], "total": 4500, "ended_reason": "timeout"}'),
	(64, '2026-12-25 16:22:12.580509+00', 'payment.paid', 'tj7n6yxlqtlknrfj77pspz5vb6', NULL, NULL, 'sql', NULL, '{"id": "m7gilfbp6674gwucdfgtbuva6d", "amount": 4500, "paid_at": "2026-12-25T16:22:12.578795+00:00", "provider": "sandbox", "assigned_to": "return"}'),
	(65, '2026-12-25 16:22:12.581141+00', 'refund.pending', 'tj7n6yxlqtlknrfj77pspz5vb6', NULL, NULL, 'sql', NULL, '{"id": "suxu63nr7xwqr4v2kcttecukn7", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}'),
	(66, '2026-12-25 16:22:12.582977+00', 'refund.failed', 'tj7n6yxlqtlknrfj77pspz5vb6', NULL, NULL, 'sql', NULL, '{"id": "suxu63nr7xwqr4v2kcttecukn7", "fee": 0, "seats": [], "amount": 4500, "reason": "late_payment", "by_hand": false}');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-25 16:22:12.083047'),
	(2, 1, true, '2026-12-25 16:22:12.095375'),
	(3, 2, true, '2026-12-25 16:22:12.176441'),
	(4, 3, true, '2026-12-25 16:22:12.186255'),
	(5, 4, true, '2026-12-25 16:22:12.211159'),
	(6, 5, true, '2026-12-25 16:22:12.217209'),
	(7, 6, true, '2026-12-25 16:22:12.220333'),
	(8, 7, true, '2026-12-25 16:22:12.227755'),
	(9, 8, true, '2026-12-25 16:22:12.229391'),
	(10, 9, true, '2026-12-25 16:22:12.233872');
INSERT INTO public.grants VALUES
	('xvwcdt4ncs2xrjlpbgfdcnl5l3', 'door', 'vyfk5dpibjkwlhz5gt4napajky');
INSERT INTO public.messages VALUES
	('b94e1735d3dc481c830506853f6c253c', 'booking_confirmed', 'iatcflbm7l55mvngeptspscfmz', NULL, '{}', '2026-12-25 16:22:12.530567+00', NULL, NULL, NULL),
	('4333feab21804ce08e8356f8f714b5c9', 'booking_confirmed', 'fpme6cmde3npemecxp4cbehlzv', NULL, '{}', '2026-12-25 16:22:12.540858+00', NULL, NULL, NULL),
	('60cff648bff440ecb16edc66886b3f4e', 'booking_confirmed', 'vuh2n4fdrmfbpabbgokxe3jpig', NULL, '{}', '2026-12-25 16:22:12.553265+00', NULL, NULL, NULL),
	('0fcc83f520f44c0cad5d22c82952e686', 'booking_refunded', 'vuh2n4fdrmfbpabbgokxe3jpig', NULL, '{"amount": 4500, "reason": "staff", "refund_id": "fltleqs25cddyyvwe5fxbjorvd"}', '2026-12-25 16:22:12.560166+00', NULL, NULL, NULL),
	('9cd7e93a799142119477b82a2cf156dc', 'booking_expired', 'w6j3kqt7vbylbuwgnbh32zbftk', NULL, '{}', '2026-12-25 16:22:12.574365+00', NULL, NULL, NULL),
	('fedb5ac77cee46a0b482a39a0a62b239', 'booking_expired', 'tj7n6yxlqtlknrfj77pspz5vb6', NULL, '{}', '2026-12-25 16:22:12.580053+00', NULL, NULL, NULL);
INSERT INTO public.movies VALUES
	('5d7qzxy5h7ooxwtf3iaxxfrqcq', 'Paper Tides', 100, '', '', '', NULL, '2026-12-25 16:22:12.383099+00', NULL);
INSERT INTO public.payments VALUES
	('vblynmyq3eg2zehospjbvxdwt4', '5btzjs2dcmpo7vjpatj37jm7ra', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:22 · A1, A2', 9000, 'CNY', 'open', 'ref-vblynmyq3eg2zehospjbvxdwt4', '', '{"url": "https://pay.example/vblynmyq3eg2zehospjbvxdwt4", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 16:22:12.511976+00', NULL, NULL),
	('7oydmmrnpw4w4znygcmq3z32gr', 'iatcflbm7l55mvngeptspscfmz', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:22 · G1, G2', 8100, 'CNY', 'paid', 'ref-7oydmmrnpw4w4znygcmq3z32gr', 'txn-7oydmmrnpw4w4znygcmq3z32gr', '{"url": "https://pay.example/7oydmmrnpw4w4znygcmq3z32gr", "type": "redirect"}', 8100, 'CNY', '2026-12-25 16:22:12.523554+00', 'tickets', NULL, NULL, '2026-12-25 16:22:12.523554+00', '2026-12-25 16:22:12.527578+00', NULL),
	('m6kvb35xcqla3g2o4yobnzyrgh', 'fpme6cmde3npemecxp4cbehlzv', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:22 · B1, B2', 9000, 'CNY', 'paid', 'ref-m6kvb35xcqla3g2o4yobnzyrgh', 'txn-m6kvb35xcqla3g2o4yobnzyrgh', '{"url": "https://pay.example/m6kvb35xcqla3g2o4yobnzyrgh", "type": "redirect"}', 9000, 'CNY', '2026-12-25 16:22:12.535789+00', 'tickets', NULL, NULL, '2026-12-25 16:22:12.535789+00', '2026-12-25 16:22:12.539384+00', NULL),
	('flj2wtibvgsharxvokz4o4cjgh', 'vuh2n4fdrmfbpabbgokxe3jpig', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:22 · C1', 4500, 'CNY', 'paid', 'ref-flj2wtibvgsharxvokz4o4cjgh', 'txn-flj2wtibvgsharxvokz4o4cjgh', '{"url": "https://pay.example/flj2wtibvgsharxvokz4o4cjgh", "type": "redirect"}', 4500, 'CNY', '2026-12-25 16:22:12.549328+00', 'tickets', NULL, NULL, '2026-12-25 16:22:12.549328+00', '2026-12-25 16:22:12.551857+00', NULL),
	('2zibeiqawhsr25sswobaezporh', 'nqfw56hyxqpjlwtsw3m4soqors', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:22 · D1', 4500, 'CNY', 'closed', 'ref-2zibeiqawhsr25sswobaezporh', '', '{"url": "https://pay.example/2zibeiqawhsr25sswobaezporh", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 16:22:12.563054+00', '2026-12-25 16:22:12.566472+00', '2026-12-25 16:24:12.566472+00'),
	('nrpfhzeq4lonve4csehxjy2vvt', 'w6j3kqt7vbylbuwgnbh32zbftk', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:22 · E1', 4500, 'CNY', 'closed', 'ref-nrpfhzeq4lonve4csehxjy2vvt', '', '{"url": "https://pay.example/nrpfhzeq4lonve4csehxjy2vvt", "type": "redirect"}', 0, '', NULL, NULL, NULL, NULL, '2026-12-25 16:22:12.569778+00', '2026-12-25 16:22:12.572696+00', '2026-12-25 16:24:12.572696+00'),
	('m7gilfbp6674gwucdfgtbuva6d', 'tj7n6yxlqtlknrfj77pspz5vb6', 'sandbox', '{"method": "card"}', 'Paper Tides · Screen 1 · 2126-12-04 00:22 · F1', 4500, 'CNY', 'paid', 'ref-m7gilfbp6674gwucdfgtbuva6d', 'txn-m7gilfbp6674gwucdfgtbuva6d', '{"url": "https://pay.example/m7gilfbp6674gwucdfgtbuva6d", "type": "redirect"}', 4500, 'CNY', '2026-12-25 16:22:12.578795+00', 'return', NULL, NULL, '2026-12-25 16:22:12.57677+00', '2026-12-25 16:22:12.578821+00', NULL);
INSERT INTO public.promo_codes VALUES
	('e5gccpirdri3n3c3emq2egiwr7', 'vyfk5dpibjkwlhz5gt4napajky', 'TEN', 10, 0, NULL, NULL, NULL, '2026-12-25 16:22:12.50511+00', NULL);
INSERT INTO public.refunds VALUES
	('bczmcwj33vkxh656ibw2zlr4gq', 'fpme6cmde3npemecxp4cbehlzv', 'm6kvb35xcqla3g2o4yobnzyrgh', 4500, 0, '{B1}', 'staff', 'pending', 'y6svsy6w676cpptwawx5nn1524', 'bczmcwj33vkxh656ibw2zlr4gq', '', false, false, '', NULL, NULL, '2026-12-25 16:22:12.542033+00', NULL, NULL),
	('fltleqs25cddyyvwe5fxbjorvd', 'vuh2n4fdrmfbpabbgokxe3jpig', 'flj2wtibvgsharxvokz4o4cjgh', 4500, 0, '{C1}', 'staff', 'succeeded', 'qzhat322ws67198q77j9e2yx7r', 'fltleqs25cddyyvwe5fxbjorvd', '', true, false, '', NULL, NULL, '2026-12-25 16:22:12.554244+00', '2026-12-25 16:22:12.55855+00', '2026-12-25 16:24:12.55855+00'),
	('suxu63nr7xwqr4v2kcttecukn7', 'tj7n6yxlqtlknrfj77pspz5vb6', 'm7gilfbp6674gwucdfgtbuva6d', 4500, 0, '{}', 'late_payment', 'failed', '', 'suxu63nr7xwqr4v2kcttecukn7', '', true, false, '', 'The refund failed. The card is closed.', '2026-12-25 16:22:12.582081+00', '2026-12-25 16:22:12.578821+00', NULL, NULL);
INSERT INTO public.sandbox_account VALUES
	(true, '6509288e-3a45-497e-a9e3-7f3f1f173e9ecae72173-ee81-47b1-bcae-32476ab612d0', '{}', 0);
INSERT INTO public.screens VALUES
	('cvipntfvqd2dbnd7wagefry2mz', 'vyfk5dpibjkwlhz5gt4napajky', 'Screen 1', '[{"label": "A", "seats": "SSSSSSSSSSSS"}, {"label": "B", "seats": "SSSSSSSSSSSS"}, {"label": "C", "seats": "SSSSSSSSSSSS"}, {"label": "D", "seats": "SSSSSSSSSSSS"}, {"label": "E", "seats": "SSSSSSSSSSSS"}, {"label": "F", "seats": "SSSSSSSSSSSS"}, {"label": "G", "seats": "CCCC"}]', '2026-12-25 16:22:12.377418+00', NULL);
INSERT INTO public.seats VALUES
	('cvipntfvqd2dbnd7wagefry2mz', 'A1', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A2', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A3', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A4', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A5', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A6', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A7', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A8', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A9', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A10', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A11', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'A12', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B1', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B2', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B3', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B4', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B5', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B6', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B7', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B8', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B9', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B10', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B11', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'B12', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C1', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C2', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C3', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C4', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C5', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C6', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C7', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C8', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C9', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C10', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C11', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'C12', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D1', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D2', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D3', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D4', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D5', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D6', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D7', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D8', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D9', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D10', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D11', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'D12', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E1', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E2', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E3', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E4', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E5', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E6', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E7', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E8', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E9', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E10', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E11', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'E12', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F1', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F2', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F3', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F4', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F5', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F6', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F7', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F8', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F9', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F10', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F11', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'F12', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'G1', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'G2', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'G3', false),
	('cvipntfvqd2dbnd7wagefry2mz', 'G4', false);
INSERT INTO public.show_seats VALUES
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A10', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A11', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A12', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A3', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A4', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A5', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A6', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A7', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A8', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A9', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B10', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B11', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B12', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B3', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B4', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B5', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B6', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B7', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B8', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B9', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C10', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C11', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C12', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C2', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C3', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C4', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C5', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C6', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C7', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C8', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C9', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D10', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D11', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D12', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D2', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D3', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D4', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D5', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D6', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D7', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D8', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D9', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E10', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E11', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E12', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E2', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E3', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E4', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E5', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E6', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E7', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E8', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E9', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F10', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F11', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F12', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F2', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F3', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F4', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F5', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F6', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F7', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F8', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F9', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'G3', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A1', 'held', '5btzjs2dcmpo7vjpatj37jm7ra', '2076-12-12 16:22:12.511976+00', false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'A2', 'held', '5btzjs2dcmpo7vjpatj37jm7ra', '2076-12-12 16:22:12.511976+00', false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B1', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'C1', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'G1', 'sold', 'iatcflbm7l55mvngeptspscfmz', NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'G2', 'sold', 'iatcflbm7l55mvngeptspscfmz', NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'E1', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'B2', 'sold', 'fpme6cmde3npemecxp4cbehlzv', NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'D1', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'F1', 'available', NULL, NULL, false),
	('ghnru2cu5hkohaxbtxqxuf4vn5', 'G4', 'available', NULL, NULL, false);
INSERT INTO public.shows VALUES
	('ghnru2cu5hkohaxbtxqxuf4vn5', '5d7qzxy5h7ooxwtf3iaxxfrqcq', 'cvipntfvqd2dbnd7wagefry2mz', 'vyfk5dpibjkwlhz5gt4napajky', '2126-12-03 16:22:12+00', '2126-12-03 18:02:12+00', '2126-12-03 18:02:12+00', 4500, '', '', NULL, 'scheduled', '', NULL, '2026-12-25 16:22:12.383483+00');
INSERT INTO public.tickets VALUES
	('doe7vlb7imm2ad33onorx7akte', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'G1', 4050, 'B6VK-GJGN-3ZK3-2CYE', 'valid', NULL, NULL, NULL),
	('rw3qlysaaromss42ux7l3yxcbi', 'iatcflbm7l55mvngeptspscfmz', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'G2', 4050, '61E9-55K0-ZGK6-QA1R', 'valid', NULL, NULL, NULL),
	('cso6zgsduxss6e6sg6x7jf2jrq', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B2', 4500, 'WTEH-X835-45QF-D6GB', 'valid', NULL, NULL, NULL),
	('4hvx66kh773py2xejjz6h4aos3', 'fpme6cmde3npemecxp4cbehlzv', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'B1', 4500, '3M84-SXGV-X8HP-ZJRN', 'void', 'bczmcwj33vkxh656ibw2zlr4gq', NULL, NULL),
	('4jrsjp5w2xepb5dq2ylaxbrmvo', 'vuh2n4fdrmfbpabbgokxe3jpig', 'ghnru2cu5hkohaxbtxqxuf4vn5', 'C1', 4500, 'AJCX-7JXX-F3K3-KSG6', 'void', 'fltleqs25cddyyvwe5fxbjorvd', NULL, NULL);
INSERT INTO public.tokens VALUES
	('\xf018265191d43b0a1b4b098200e1d22e1e6b742c12c1d60567b21440e260104e', 'xvwcdt4ncs2xrjlpbgfdcnl5l3', 'session', NULL, '2076-12-12 16:22:12.502257+00');
INSERT INTO public.users VALUES
	('admin-token', NULL, 'Admin token', NULL, '2026-12-25 16:22:12.176441+00'),
	('xvwcdt4ncs2xrjlpbgfdcnl5l3', 'kim@example.com', '', '$argon2id$v=19$m=19456,t=2,p=1$+tZZXe6B0nSKMx8NYPRC6g$tKLJe1SlvSbBJ1K8dm6sXwcDaqRJBgBkzPGjICQuVac', '2026-12-25 16:22:12.491337+00'),
	('lttbyr7llkjhqqztzmc6kg7qwo', NULL, '', NULL, '2026-12-25 16:22:12.507782+00'),
	('use7mjbewhhiixwick4kqoz422', NULL, '', NULL, '2026-12-25 16:22:12.520519+00'),
	('uud7mvwmikpqwpmuohx4sbngmx', NULL, '', NULL, '2026-12-25 16:22:12.533735+00'),
	('z3czdcovacgcpjd4u2ls5rlu5b', NULL, '', NULL, '2026-12-25 16:22:12.547431+00'),
	('lmubwyhmjpun7oh7jy5arqsdnt', NULL, '', NULL, '2026-12-25 16:22:12.56117+00'),
	('taqszmucdmo7uhmav53wzfkkyg', NULL, '', NULL, '2026-12-25 16:22:12.567852+00'),
	('ffsei2flwpya5qtwdk3ci7ilwl', NULL, '', NULL, '2026-12-25 16:22:12.575411+00');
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

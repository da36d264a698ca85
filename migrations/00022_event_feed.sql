-- +goose Up
-- Logical replication refuses to delete from a table that has no primary key.
ALTER TABLE grants ADD grant_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY;

-- Only for changes of the programme and of staff. A sale's events get theirs from the show, in number_events.
ALTER TABLE events ADD cinema_id text;

-- Events commit out of the order of their ids, so each gets a position once it has committed.
-- There is no foreign key, because checking one would write to every event's row.
CREATE TABLE feed_entries (
    position    bigint PRIMARY KEY,
    event_id    bigint NOT NULL UNIQUE,
    cinema_id   text,
    -- Tells this entry from one that had its position before the database was wound back.
    numbered_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE feed_progress (
    only_row boolean PRIMARY KEY DEFAULT true CONSTRAINT one_feed CHECK (only_row),
    -- Every id up to this one has a position, or was rolled back.
    settled  bigint NOT NULL DEFAULT 0,
    -- No id up to seen can still commit once these transactions have ended.
    seen     bigint NOT NULL DEFAULT 0,
    writers  text[] NOT NULL DEFAULT '{}'
);
INSERT INTO feed_progress DEFAULT VALUES;

-- +goose StatementBegin
-- number_events gives positions to so many committed events, and says whether more may be waiting.
-- It takes them by id: a change that waited for another's lock has the higher id, and is never visible first.
CREATE FUNCTION number_events(batch integer) RETURNS boolean LANGUAGE plpgsql SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    was feed_progress;
    newest bigint := (SELECT coalesce(max(id), 0) FROM events);
    writing text[];
    numbered integer;
    reached bigint;
BEGIN
    IF newest <= (SELECT settled FROM feed_progress) THEN
        RETURN false;
    END IF;
    PERFORM pg_advisory_xact_lock(hashtext('usher: number events'));
    SELECT * INTO was FROM feed_progress;
    -- A transaction takes this lock before it draws an id, and keeps it until its rows are visible.
    writing := ARRAY(SELECT virtualtransaction FROM pg_locks WHERE relation = 'events'::regclass AND mode = 'RowExclusiveLock'
                     AND database = (SELECT oid FROM pg_database WHERE datname = current_database()));

    WITH fresh AS (
        SELECT * FROM events e
        WHERE id > was.settled AND NOT EXISTS (SELECT FROM feed_entries WHERE event_id = e.id AND event_id > was.settled)
        ORDER BY id LIMIT batch
    ), entered AS (
        INSERT INTO feed_entries (position, event_id, cinema_id)
        SELECT (SELECT coalesce(max(position), 0) FROM feed_entries) + row_number() OVER (ORDER BY e.id), e.id, coalesce(
            e.cinema_id,
            (SELECT cinema_id FROM bookings WHERE id = e.booking_id),
            (SELECT cinema_id FROM shows WHERE id = e.show_id),
            (SELECT max(cinema_id) FROM events WHERE show_id = e.show_id AND type LIKE 'show.%'))
        FROM fresh e RETURNING event_id
    )
    SELECT count(*), max(event_id) INTO numbered, reached FROM entered;

    IF NOT was.writers && writing THEN
        UPDATE feed_progress SET seen = newest, writers = writing,
               settled = greatest(settled, least(seen, CASE numbered WHEN batch THEN reached END));
    END IF;
    RETURN numbered = batch;
END $$;

-- log_row(subject, shown, ignored) logs a row's making, change and end. The event names the columns
-- that changed, and has the values of those in shown only, so a new column never leaks into the feed.
CREATE FUNCTION log_row() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    subject text := TG_ARGV[0];
    was jsonb := to_jsonb(OLD);
    latest jsonb := coalesce(to_jsonb(NEW), was);
    -- A cinema starts as a blank row, which gets its settings in the same transaction.
    made boolean := TG_OP = 'INSERT' OR subject = 'cinema' AND was->>'currency' = '';
    changed text[];
BEGIN
    IF subject = 'cinema' AND latest->>'currency' = '' THEN
        RETURN NULL;
    ELSIF TG_OP = 'UPDATE' AND NOT made THEN
        changed := ARRAY(SELECT key FROM jsonb_each(latest - TG_ARGV[2]::text[]) WHERE value <> was->key ORDER BY key);
        -- A show's end moves with its start, which show.moved tells of.
        IF changed = '{}' OR changed = '{ends_at}' AND was->'starts_at' <> latest->'starts_at' THEN
            RETURN NULL;
        END IF;
    END IF;
    INSERT INTO events (type, cinema_id, show_id, data) VALUES (
        subject || CASE WHEN made THEN '.created'
                        WHEN TG_OP = 'DELETE' THEN '.deleted'
                        WHEN 'retired_at' = ANY (changed) AND was->>'retired_at' IS NULL THEN '.retired'
                        WHEN 'revoked_at' = ANY (changed) AND was->>'revoked_at' IS NULL THEN '.revoked'
                        ELSE '.updated' END,
        latest->>CASE subject WHEN 'cinema' THEN 'id' ELSE 'cinema_id' END,
        CASE subject WHEN 'show' THEN latest->>'id' END,
        jsonb_strip_nulls(jsonb_build_object('changed', changed)
            || (SELECT jsonb_object_agg(name, latest->name) FROM unnest(TG_ARGV[1]::text[] || '{id}') name)));
    RETURN NULL;
END $$;

CREATE FUNCTION log_grant() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data)
    SELECT type, cinema_id, jsonb_build_object('id', user_id, 'role', role) FROM (VALUES
        ('staff.role_revoked', OLD.user_id, OLD.role, OLD.cinema_id),
        ('staff.role_granted', NEW.user_id, NEW.role, NEW.cinema_id)
    ) AS changes (type, user_id, role, cinema_id) WHERE user_id IS NOT NULL;
    RETURN NULL;
END $$;

CREATE FUNCTION log_screen_seat() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, cinema_id, seat, data)
    SELECT CASE WHEN NEW.blocked THEN 'screen.seat_blocked' ELSE 'screen.seat_unblocked' END, cinema_id, NEW.seat, jsonb_build_object('id', id)
    FROM screens WHERE id = NEW.screen_id;
    RETURN NULL;
END $$;

CREATE FUNCTION log_new_owner() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, booking_id, show_id, data)
    VALUES ('booking.owner_changed', NEW.id, NEW.show_id, jsonb_build_object('old_customer_id', OLD.customer_id, 'customer_id', NEW.customer_id));
    RETURN NULL;
END $$;

CREATE FUNCTION is_staff(person text) RETURNS boolean LANGUAGE sql STABLE
    RETURN EXISTS (SELECT FROM grants WHERE user_id = person);
-- +goose StatementEnd

CREATE TRIGGER log_row AFTER INSERT OR UPDATE OR DELETE ON cinemas FOR EACH ROW
    EXECUTE FUNCTION log_row('cinema', '{name,city,time_zone,currency,ticket_types,ticket_type_rules,price_rules,refund_fee,'
                             'taxes,prices_include_tax,booking_fee,booking_fee_refundable,smallest_coin,spend_per_point,point_value}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR UPDATE OR DELETE ON screens FOR EACH ROW
    EXECUTE FUNCTION log_row('screen', '{name}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR UPDATE OR DELETE ON movies FOR EACH ROW
    EXECUTE FUNCTION log_row('movie', '{title,runtime_minutes,age_rating}', '{}');
-- What log_show_change logs under a name of its own is no show.updated too.
CREATE TRIGGER log_row AFTER INSERT OR UPDATE OR DELETE ON shows FOR EACH ROW
    EXECUTE FUNCTION log_row('show', '{movie_id,screen_id,starts_at,ends_at,base_price,price_rules,ticket_types,language,format,sales_open_at}',
                             '{status,cancel_reason,cancelled_at,starts_at,screen_id,base_price,busy_until,changes}');
CREATE TRIGGER log_row AFTER INSERT OR UPDATE OR DELETE ON promo_codes FOR EACH ROW
    EXECUTE FUNCTION log_row('promo_code', '{percent_off,amount_off,max_uses,valid_from,valid_until}', '{}');
CREATE TRIGGER log_row AFTER INSERT OR UPDATE OF scopes, cinema_ids, expires_at, revoked_at OR DELETE ON api_keys FOR EACH ROW
    EXECUTE FUNCTION log_row('api_key', '{scopes,cinema_ids,expires_at}', '{}');
CREATE TRIGGER log_row AFTER UPDATE OF name, email ON users FOR EACH ROW
    WHEN ((OLD.name, OLD.email) IS DISTINCT FROM (NEW.name, NEW.email) AND is_staff(NEW.id))
    EXECUTE FUNCTION log_row('staff', '{}', '{password_hash,vouched_at}');
CREATE TRIGGER log AFTER INSERT OR UPDATE OF user_id, role, cinema_id OR DELETE ON grants FOR EACH ROW EXECUTE FUNCTION log_grant();
CREATE TRIGGER log AFTER UPDATE ON seats FOR EACH ROW WHEN (OLD.blocked <> NEW.blocked) EXECUTE FUNCTION log_screen_seat();
CREATE TRIGGER log_owner AFTER UPDATE OF customer_id ON bookings FOR EACH ROW
    WHEN (OLD.customer_id IS DISTINCT FROM NEW.customer_id) EXECUTE FUNCTION log_new_owner();

-- +goose Up
-- Every process remembers callers for a while, and forgets a user on this news.
CREATE TRIGGER announce AFTER UPDATE OR DELETE ON tokens FOR EACH ROW
    WHEN (OLD.expires_at > now()) EXECUTE FUNCTION announce('user', 'user_id');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON grants FOR EACH ROW
    EXECUTE FUNCTION announce('user', 'user_id');

-- +goose StatementBegin
-- A contact is corrected because it was wrong: whoever got the links must lose them.
CREATE FUNCTION revoke_links() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM tokens WHERE user_id = NEW.customer_id AND booking_id = NEW.id;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER revoke_links AFTER UPDATE OF email ON bookings FOR EACH ROW
    WHEN (OLD.email <> NEW.email) EXECUTE FUNCTION revoke_links();

CREATE INDEX messages_by_user ON messages (user_id, created_at) WHERE user_id IS NOT NULL;

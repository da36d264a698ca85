-- +goose Up
-- A show's own block outlasts its screen's, and goes with it to another screen.
ALTER TABLE show_seats ADD blocked_for_show boolean NOT NULL DEFAULT false;
UPDATE show_seats ss SET blocked_for_show = true FROM shows s
WHERE s.id = ss.show_id AND (ss.state = 'blocked' OR ss.block_when_free)
  AND NOT EXISTS (SELECT FROM seats WHERE screen_id = s.screen_id AND seat = ss.seat AND blocked);

-- The cinema has changed the time, the screen, the version or the seats since the hold.
ALTER TABLE bookings ADD changed_by_cinema boolean NOT NULL DEFAULT false;
UPDATE bookings SET changed_by_cinema = true WHERE id IN (SELECT booking_id FROM messages WHERE kind IN ('show_delayed', 'show_moved'));
CREATE TRIGGER count_new_terms BEFORE UPDATE OF changed_by_cinema ON bookings FOR EACH ROW
    WHEN (OLD.changed_by_cinema <> NEW.changed_by_cinema) EXECUTE FUNCTION count_change();

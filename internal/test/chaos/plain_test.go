//go:build !full

package chaos

import "testing"

// With the tag full, the run that also has Redis and messages takes this one's place.
func TestPromisesHoldUnderFaults(t *testing.T) { openCinema(t).prove() }

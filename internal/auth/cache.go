package auth

import (
	"cmp"
	"hash/crc32"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	cachedTokens = 100_000
	slots        = 4096
	// cacheLife bounds the harm of news that never arrives.
	cacheLife = time.Minute
)

// cache remembers whose tokens are, so that a rush doesn't reach the database.
// Forgetting a user stamps a slot instead of searching for their tokens, which
// also voids an answer that was being read from the database at that moment.
type cache struct {
	mu      sync.Mutex
	entries *simplelru.LRU[tokenHash, cached]
	// clock counts changes. Users who share a slot cost each other a query.
	clock     uint64
	changedAt [slots]uint64
}

type cached struct {
	// caller is zero for a token that opens nothing.
	caller Caller
	readAt uint64
	until  time.Time
	// user and key are the caller's slots. Without an API key they are the same.
	user, key uint32
}

func newCache() *cache {
	entries, _ := simplelru.NewLRU[tokenHash, cached](cachedTokens, nil) // The size is positive.
	return &cache{entries: entries}
}

// get also returns the time to give to put after reading the database.
func (c *cache) get(hash tokenHash) (caller Caller, now uint64, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry, ok := c.entries.Get(hash)
	changedAt := max(c.changedAt[entry.user], c.changedAt[entry.key])
	return entry.caller, c.clock, ok && entry.readAt >= changedAt && time.Now().Before(entry.until)
}

func (c *cache) put(hash tokenHash, caller Caller, readAt uint64, life time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Add(hash, cached{
		caller: caller, readAt: readAt, until: time.Now().Add(min(life, cacheLife)),
		user: slotOf(caller.ID), key: slotOf(cmp.Or(caller.Key.ID, caller.ID)),
	})
}

// forget voids what is known of a user, or with "" of everyone.
func (c *cache) forget(userID string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clock++
	if userID != "" {
		c.changedAt[slotOf(userID)] = c.clock
		return
	}
	for i := range c.changedAt {
		c.changedAt[i] = c.clock
	}
}

func slotOf(userID string) uint32 { return crc32.ChecksumIEEE([]byte(userID)) % slots }

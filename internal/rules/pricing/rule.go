package pricing

import (
	"fmt"
	"slices"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
)

// Rule changes the price of the tickets that meet all its conditions.
type Rule struct {
	Name string `json:"name,omitempty" maxLength:"100" doc:"Shown in a quote's breakdown."`
	Conditions
	MembersOnly bool   `json:"members_only,omitempty" doc:"Only for a member who is signed in, or whom the cashier has named."`
	Set         *int64 `json:"set,omitempty" minimum:"0" maximum:"10000000000" doc:"Replaces the price. A rule has one of set, add and percent."`
	Add         *int64 `json:"add,omitempty" minimum:"-10000000000" maximum:"10000000000" doc:"Added to the price; negative for a reduction."`
	Percent     *int64 `json:"percent,omitempty" minimum:"-100" maximum:"1000" doc:"Added as a share of the price so far; -25 is a quarter off."`
}

// CleanRules checks a cinema's rules against its ticket types, and spells them as they are stored.
func CleanRules(rules []Rule, ticketTypes []string) ([]Rule, error) {
	clean := make([]Rule, len(rules))
	for i, rule := range rules {
		var err error
		if clean[i], err = rule.clean(i, ticketTypes); err != nil {
			return nil, err
		}
	}
	return clean, nil
}

func (r Rule) clean(index int, ticketTypes []string) (Rule, error) {
	field := fmt.Sprintf("price_rules[%d]", index)
	if effects := slices.DeleteFunc([]*int64{r.Set, r.Add, r.Percent}, func(n *int64) bool { return n == nil }); len(effects) != 1 {
		return r, problem.Invalid("invalid_price_rule", field, "A price rule has exactly one of set, add and percent.")
	}
	var err error
	r.Name = tidy.Line(r.Name)
	r.Conditions, err = r.Clean(fmt.Sprint("Price rule ", index+1), field+".", ticketTypes)
	return r, err
}

func (r Rule) apply(price int64) int64 {
	switch {
	case r.Set != nil:
		price = *r.Set
	case r.Add != nil:
		price += *r.Add
	case r.Percent != nil:
		price = percentOf(price, 100+*r.Percent)
	}
	return min(max(price, 0), MaxPrice)
}

// percentOf rounds half up.
func percentOf(amount, percent int64) int64 { return (amount*percent + 50) / 100 }

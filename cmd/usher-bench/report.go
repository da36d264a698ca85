package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/usher/usher/internal/books/audit"
)

type report struct {
	Machine string        `json:"machine"`
	Rows    []row         `json:"rows"`
	Audit   *audit.Report `json:"audit"`
}

type row struct {
	Name     string  `json:"name"`
	Work     string  `json:"work"`
	Unit     string  `json:"unit"`
	Usher    figure  `json:"usher"`
	Baseline *figure `json:"baseline,omitempty"`
	Ratio    float64 `json:"ratio,omitempty"`
	// Target is empty for a figure that has none.
	Target string `json:"target"`
	Met    bool   `json:"met"`
	// Facts are what else was counted.
	Facts map[string]float64 `json:"facts,omitempty"`
	// Note gives the facts in words.
	Note string `json:"note,omitempty"`
}

type figure struct {
	Median float64   `json:"median"`
	Rounds []float64 `json:"rounds"`
}

func figureOf(rounds ...float64) figure { return figure{quantile(rounds, 0.5), rounds} }

func quantile(values []float64, q float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	whole, part := math.Modf(q * float64(len(sorted)-1))
	below := int(whole)
	return sorted[below] + part*(sorted[min(below+1, len(sorted)-1)]-sorted[below])
}

func compare(name, work, unit string, usher, baseline []float64) row {
	r := row{Name: name, Work: work, Unit: unit, Usher: figureOf(usher...), Baseline: new(figureOf(baseline...))}
	r.Ratio = r.Usher.Median / r.Baseline.Median
	return r
}

func (r row) atLeast(ratio float64) row {
	r.Target, r.Met = fmt.Sprintf("%gx or more", ratio), r.Ratio >= ratio
	return r
}

func (r row) atMost(ratio float64) row {
	r.Target, r.Met = fmt.Sprintf("%gx or less", ratio), r.Ratio <= ratio
	return r
}

// under judges usher's own figure, whatever the baseline's.
func (r row) under(limit float64) row {
	r.Target, r.Met = fmt.Sprintf("under %g %s", limit, r.Unit), r.Usher.Median < limit
	return r
}

func (f figure) text(unit string) string {
	number := func(x float64) string {
		if x < 100 {
			return fmt.Sprintf("%.1f", x)
		}
		return fmt.Sprintf("%.0f", x)
	}
	text := number(f.Median) + " " + unit
	if len(f.Rounds) > 1 {
		text += " (" + number(slices.Min(f.Rounds)) + "-" + number(slices.Max(f.Rounds)) + ")"
	}
	return text
}

func (r report) String() string {
	var text, notes strings.Builder
	fmt.Fprintf(&text, "%s. Medians, with the range of the rounds.\n\n", r.Machine)
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Work\tusher\tBaseline\tRatio\tTarget\tResult")
	for _, row := range r.Rows {
		baseline, ratio, verdict := "", "", ""
		if row.Baseline != nil {
			baseline, ratio = row.Baseline.text(row.Unit), fmt.Sprintf("%.2fx", row.Ratio)
		}
		if row.Met {
			verdict = "met"
		} else if row.Target != "" {
			verdict = "missed"
		}
		fmt.Fprintln(table, strings.Join([]string{row.Work, row.Usher.text(row.Unit), baseline, ratio, row.Target, verdict}, "\t"))
		if row.Note != "" {
			fmt.Fprintf(&notes, "%s: %s\n", row.Work, row.Note)
		}
	}
	_ = table.Flush() // A Builder takes every write.
	fmt.Fprintf(&text, "\n%s", &notes)
	if r.Audit != nil {
		fmt.Fprintf(&text, "Audit: %s", r.Audit)
	}
	return text.String()
}

package programme

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/usher/usher/internal/auth"
	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/rules/planfile"
)

// ScreenImport says what to do with a plan's file.
type ScreenImport struct {
	Name   string `query:"name" maxLength:"200" doc:"By default the name in the file."`
	DryRun bool   `query:"dry_run" doc:"Stores nothing, and answers 200 with a screen that has no id."`
}

// ImportedScreen is a screen, and what there is to say about the file that it came from.
type ImportedScreen struct {
	Screen
	Notes []planfile.PlanNote `json:"notes" doc:"What in the file was left out, or was not taken to the letter."`
}

// ImportScreen adds a screen from a plan in pretix's format, or from a spreadsheet's grid.
func (p Programme) ImportScreen(ctx context.Context, by auth.Caller, cinemaID string, how ScreenImport, file []byte) (s ImportedScreen, err error) {
	if _, err := p.operated(ctx, by, cinemaID); err != nil {
		return s, err
	}
	plan, err := planfile.Read(file)
	if err != nil {
		return s, err
	}
	s.Notes = append([]planfile.PlanNote{}, plan.Notes...)
	name := cmp.Or(strings.TrimSpace(how.Name), fmt.Sprintf("%.200s", plan.Name))
	switch {
	case how.DryRun:
		s.SeatPlan, err = Preview(plan.Rows, plan.Categories)
		s.ScreenSummary = ScreenSummary{CinemaID: cinemaID, Name: name, Capacity: len(s.Seats), Blocked: []string{}}
	case name == "":
		err = problem.Invalid("invalid_text", "name", "The file does not name its screen. Add ?name= to the address.")
	default:
		s.Screen, err = p.AddScreen(ctx, by, cinemaID, NewScreen{Name: name, Rows: plan.Rows, Categories: plan.Categories})
	}
	return s, err
}

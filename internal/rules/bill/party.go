package bill

import (
	"slices"
	"strings"
	"unicode"

	"github.com/usher/usher/internal/base/problem"
	"github.com/usher/usher/internal/base/tidy"
)

// Party is a business that a receipt names: the seller, or the company that buys.
type Party struct {
	Name    string `json:"name,omitempty" maxLength:"200"`
	Address string `json:"address,omitempty" maxLength:"300"`
	TaxID   string `json:"tax_id,omitempty" maxLength:"60"`
}

// Clean spells a party as it is printed. It takes the names of the three fields, for a refusal.
func (p Party) Clean(name, address, taxID string) (Party, error) {
	lines := strings.FieldsFunc(p.Address, func(r rune) bool { return r == '\n' || r == '\r' })
	for i, line := range lines {
		lines[i] = strings.TrimSuffix(tidy.Line(line), ",")
	}
	p = Party{tidy.Line(p.Name), strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), ", "), tidy.Key(p.TaxID)}
	for _, part := range [][2]string{{name, p.Name}, {address, p.Address}, {taxID, p.TaxID}} {
		if strings.ContainsFunc(part[1], unicode.IsControl) {
			return p, problem.Invalid("invalid_text", part[0], "The %s has a control character in it.", part[0])
		}
	}
	return p, nil
}

// CleanCompany is Clean for a request's company, which has a name or nothing at all.
func CleanCompany(typed Party) (Party, error) {
	company, err := typed.Clean("company.name", "company.address", "company.tax_id")
	if err == nil && company.Name == "" && company != (Party{}) {
		err = problem.Invalid("invalid_company", "company.name", "A company's address or tax id needs its name.")
	}
	return company, err
}

package stack

import "slices"

// SetFlag gives a flag a new value from the next start on.
func (p *Process) SetFlag(name, value string) {
	if at := slices.Index(p.args, name); at >= 0 {
		p.args = slices.Delete(p.args, at, at+2)
	}
	p.args = append(p.args, name, value)
}

// SetBinary names the usher to run from the next start on. Empty is Binary.
func (p *Process) SetBinary(path string) { p.binary = path }

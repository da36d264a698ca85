package problem

import "errors"

// At makes a refusal, if err is one, name another field of the request.
func At(err error, field string) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	moved := *refusal
	moved.Field = field
	return &moved
}

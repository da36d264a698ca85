// Package secretflag reads a secret that the operator gives in a flag, or in a file.
package secretflag

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// Required returns the secret given as --<flag> or in the file named by
// --<flag>-file, without the space around it. Its errors name the flag and
// repeat neither value, since a key is easily pasted where its path belongs.
func Required(flag, value, path string) (string, error) {
	if path != "" {
		if value != "" {
			return "", fmt.Errorf("--%s and --%[1]s-file are both set: keep one", flag)
		}
		content, err := os.ReadFile(path) //nolint:gosec // The operator names the file.
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			return "", fmt.Errorf("--%s-file can't be read: %w", flag, failure.Err)
		}
		value = string(content)
	}
	// Windows editors begin a file with a byte order mark.
	value = strings.TrimSpace(strings.TrimPrefix(value, "\ufeff"))
	switch {
	case value != "":
		return value, nil
	case path != "":
		return "", fmt.Errorf("--%s-file names an empty file", flag)
	default:
		return "", fmt.Errorf("--%s or --%[1]s-file is required", flag)
	}
}

// Optional is Required for a secret that may be left out.
func Optional(flag, value, path string) (string, error) {
	if value == "" && path == "" {
		return "", nil
	}
	return Required(flag, value, path)
}

package main

import (
	"errors"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// asUTF8 decodes a user's text file, which is UTF-8 unless its byte order mark says UTF-16.
func asUTF8(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return nil, errors.New("the text is not valid UTF-8; save it in that encoding")
	}
	return text, nil
}

package switches

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Shard is one of several parts of a suite, numbered from 1. The zero value is the whole suite.
type Shard struct{ Number, Of int }

// Holds reports whether a test belongs to this shard. That depends on nothing but its name, so every machine agrees.
// A subtest goes with its top-level test, whose app it may share.
func (s Shard) Holds(test string) bool {
	top, _, _ := strings.Cut(test, "/")
	hash := sha256.Sum256([]byte(top))
	return s.Of == 0 || binary.BigEndian.Uint64(hash[:])%uint64(s.Of) == uint64(s.Number-1)
}

// String returns the form that QTPW_SHARD takes.
func (s Shard) String() string {
	if s.Of == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Number, s.Of)
}

func shard(text string) (Shard, error) {
	before, after, _ := strings.Cut(text, "/")
	number, err1 := strconv.Atoi(strings.TrimSpace(before))
	of, err2 := strconv.Atoi(strings.TrimSpace(after))
	if err1 != nil || err2 != nil || number < 1 || number > of {
		return Shard{}, errors.New("want the shard's number, from 1, and how many there are, such as 2/8")
	}
	return Shard{number, of}, nil
}

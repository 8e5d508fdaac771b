package agent

import (
	"cmp"
	"fmt"
)

// Version is a version of Qt, without the patch level, which makes no difference to a plugin.
type Version struct{ Major, Minor int }

var oldestQt = Version{5, 15}

func (v Version) String() string { return fmt.Sprintf("%d.%d", v.Major, v.Minor) }

func (v Version) known() bool { return v.Major != 0 }

func (v Version) compare(other Version) int {
	return cmp.Or(cmp.Compare(v.Major, other.Major), cmp.Compare(v.Minor, other.Minor))
}

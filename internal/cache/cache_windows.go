package cache

import "io/fs"

// The cache is in the user's profile, which Windows keeps private.
func othersCanWrite(fs.FileInfo) bool { return false }

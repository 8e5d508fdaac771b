// Package bench holds the benchmarks that make bench runs. Machines differ, so most lines report the median time of
// the work, the median of a floor that is measured in the same run, their ratio, and the ratio to stay under.
package bench

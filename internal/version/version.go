// Package version tells which release of lexmill is running.
package version

import "runtime/debug"

// Program returns the running program's version.
func Program() string {
	info, _ := debug.ReadBuildInfo()
	return Of(info)
}

// Of returns the version that Go stamped on a program: its checkout's tag, or one
// made of the commit's time and hash. Without git it is "devel".
func Of(info *debug.BuildInfo) string {
	if info == nil || info.Main.Version == "" || info.Main.Version == "(devel)" {
		return "devel"
	}
	return info.Main.Version
}

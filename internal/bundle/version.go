package bundle

import "runtime/debug"

// ProgramVersion returns the running program's version.
func ProgramVersion() string {
	info, _ := debug.ReadBuildInfo()
	return VersionOf(info)
}

// VersionOf returns the version that Go stamped on a program: its checkout's tag, or one
// made of the commit's time and hash. Without git it is "devel".
func VersionOf(info *debug.BuildInfo) string {
	if info == nil || info.Main.Version == "" || info.Main.Version == "(devel)" {
		return "devel"
	}
	return info.Main.Version
}

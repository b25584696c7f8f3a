package bundle

import "runtime/debug"

// ProgramVersion returns the version that Go stamped on the running program: its
// checkout's tag, or one made of the commit's time and hash. Without git it is "devel".
func ProgramVersion() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "" || info.Main.Version == "(devel)" {
		return "devel"
	}
	return info.Main.Version
}

package lexmill

import (
	"reflect"
	"runtime/debug"

	"github.com/lexmill/lexmill/internal/bundle"
)

// Format is the version of the newest format of bundles that [Open] reads.
const Format = bundle.Format

// Version returns the version of lexmill in the running program, such as "v1.2.0", or
// "devel" if Go recorded none.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if module.Path == reflect.TypeFor[Bundle]().PkgPath() {
				return module.Version
			}
		}
	}
	return bundle.ProgramVersion()
}

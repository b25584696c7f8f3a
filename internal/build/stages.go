package build

import (
	"context"
	"slices"

	"github.com/lexmill/lexmill/internal/summary"
)

// A stage adds files to the draft, and returns its part of the closing summary.
// Planning one finds and checks its inputs, so that a fault in the last stage's
// is reported before the first has run for hours.
type stage struct {
	name string
	run  func(context.Context) (*summary.Section, error)
}

// A planner makes a stage.
type planner func(context.Context, *builder) (stage, error)

// A step is a stage that follows the counting. Its result depends on the counts
// and on the listed top-level keys of the configuration, directly or through
// earlier stages. With none listed, it is never cached.
type step struct {
	plan     planner
	sections []string
}

func steps(sections []string, planners ...planner) (all []step) {
	for _, plan := range planners {
		all = append(all, step{plan, sections})
	}
	return all
}

func (b *builder) cwiSteps() []step {
	planners := []planner{planCWI}
	if c := b.config.CWI; c != nil && c.Study {
		planners = append(planners, planStudy)
	}
	return steps([]string{"seed", "cwi", "frequencies", "lexicons", "resources"}, planners...)
}

// textSteps are those that read the corpora's text again. They depend on
// [ranker] for the sentences that they must leave out.
func textSteps() []step {
	return slices.Concat(
		steps([]string{"seed", "ranker"}, planLanguageModels),
		steps([]string{"seed", "ranker", "resources"}, planVectors, planAlign))
}

func rankerSteps() []step {
	return steps([]string{"seed", "ranker", "frequencies", "lexicons", "resources"}, planDSSM, planRanker)
}

// steps returns all that the configuration asks for, in order.
func (b *builder) steps() []step {
	all := steps(nil, b.resourcePlanners()...)
	if b.config.CWI != nil {
		all = append(all, b.cwiSteps()...)
	}
	if b.config.Ranker != nil {
		all = slices.Concat(all, textSteps(), rankerSteps())
	}
	return all
}

// closingSteps describe the rest of the bundle, so they end every run that alters it.
func (b *builder) closingSteps() []step {
	return slices.Concat(b.exportSteps(), steps(nil, planReport))
}

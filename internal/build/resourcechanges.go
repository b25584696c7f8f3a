package build

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/train"
)

// resources opens the draft's corpora and outside resources for a stage that
// trains, which calls release when it is done. Training anew uses the resources
// that the bundle was built with, whatever the configuration now says.
func (b *builder) resources(ctx context.Context) (_ train.Resources, release func(), err error) {
	changed, err := b.changedResources(ctx)
	if err != nil {
		return train.Resources{}, nil, err
	}
	if len(changed) > 0 {
		b.Report.Warn(fmt.Sprintf("the configuration and the bundle differ in %s; training uses the bundle's resources, which only lexmill build changes", strings.Join(changed, ", ")))
	}
	return b.draft.Resources()
}

// changedResources returns the keys whose files or settings are not the manifest's.
// A file that has only moved is the same, as is one that is no longer at hand.
func (b *builder) changedResources(ctx context.Context) (changed []string, err error) {
	now, err := resourceSettings(resourceSections(b.config))
	if err != nil {
		return nil, err
	}
	built, err := resourceSettings(b.draft.Manifest.Configuration)
	if err != nil {
		return nil, err
	}
	for key, in := range b.config.ResourceInputs() {
		// A builder with a draft of its own lists the files without recording them.
		probe := builder{config: b.config, draft: new(bundle.Draft)}
		if _, err := probe.files(ctx, key, []config.Input{in}); err == nil && built[key] != nil {
			now[key]["path"], built[key]["path"] = digests(probe.draft, key), digests(b.draft, key)
		}
		if !maps.Equal(now[key], built[key]) {
			changed = append(changed, key)
		}
		delete(built, key)
	}
	return slices.Sorted(slices.Values(slices.AppendSeq(changed, maps.Keys(built)))), ctx.Err()
}

// resourceSettings returns what shapes each resource, by key, from the sections of
// a configuration or of a manifest.
func resourceSettings(sections map[string]any) (map[string]map[string]string, error) {
	data, err := json.Marshal(sections)
	if err != nil {
		return nil, err
	}
	var c struct{ Frequencies, Lexicons, Resources map[string]map[string]string }
	if err := json.Unmarshal(data, &c); err != nil {
		return nil, fmt.Errorf("%s: %w", bundle.ManifestFile, err)
	}
	all := map[string]map[string]string{}
	for section, entries := range map[string]map[string]map[string]string{"frequencies": c.Frequencies, "lexicons": c.Lexicons, "resources": c.Resources} {
		for name, settings := range entries {
			delete(settings, "credit")
			delete(settings, "sha256")
			all[section+"."+name] = settings
		}
	}
	return all, nil
}

func digests(d *bundle.Draft, key string) string {
	var all strings.Builder
	for _, f := range d.Manifest.Inputs {
		if f.Use == key {
			all.WriteString(f.SHA256)
		}
	}
	return all.String()
}

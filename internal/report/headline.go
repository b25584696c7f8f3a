package report

// Words returns the size of all the corpora together.
func (p page) Words() (n uint64) {
	for _, c := range p.Corpora {
		n += c.Words
	}
	return n
}

// Documents returns the number of documents in all the corpora.
func (p page) Documents() (n uint64) {
	for _, c := range p.Corpora {
		n += c.Documents
	}
	return n
}

// A headline is a default model's score on a test file.
type headline struct {
	Task, Measure, File string
	Ours                float64
	Paper               *float64 // nil unless the file is the paper's
	Caveat              string
}

// Headlines returns up to two scores for each task, from its first test files.
func (p page) Headlines() []headline { return append(p.CWI.headlines(), p.Ranker.headlines()...) }

func (c *complexWords) headlines() []headline {
	if c == nil {
		return nil
	}
	for _, t := range c.Tests {
		if best := t.Models[0]; best.G.Labels != nil {
			g := headline{Task: "Complex words", Measure: "G-score", File: t.File, Ours: best.G.Labels.G}
			f := headline{Task: "Complex words", Measure: "F-score", File: t.File, Ours: best.F.Labels.F}
			if s := c.Submitted; s != nil { // then the first test is the paper's
				g.Paper, f.Paper = s.G.Paper, s.F.Paper
			}
			return []headline{g, f}
		}
	}
	return nil
}

func (s *simplerWords) headlines() (all []headline) {
	if s == nil {
		return nil
	}
	for _, t := range s.Tests {
		h := headline{Task: "Simpler words", Measure: "accuracy", File: t.File, Ours: t.Best.Accuracy}
		if t.Paper != nil {
			h.Paper = &t.Paper.Accuracy
			if s.Best.Examples.Rows > 0 {
				h.Caveat = "not wholly held out"
			}
		}
		if t.Best.Rows > 0 && len(all) < 2 {
			all = append(all, h)
		}
	}
	return all
}

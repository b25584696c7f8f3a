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
}

// Headlines returns up to two scores for each task, from its first test files.
func (p page) Headlines() []headline { return append(p.CWI.headlines(), p.Ranker.headlines()...) }

func (c *complexWords) headlines() []headline {
	if c == nil {
		return nil
	}
	for _, t := range c.Tests {
		if best := t.Models[0]; best.G.Labels != nil {
			g, f := headline{"Complex words", "G-score", t.File, best.G.Labels.G, nil}, headline{"Complex words", "F-score", t.File, best.F.Labels.F, nil}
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
		h := headline{"Simpler words", "accuracy", t.File, t.Best.Accuracy, nil}
		if t.Paper != nil {
			h.Paper = &t.Paper.Accuracy
		}
		if t.Best.Rows > 0 && len(all) < 2 {
			all = append(all, h)
		}
	}
	return all
}

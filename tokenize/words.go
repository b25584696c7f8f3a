package tokenize

// Words returns the keys of a short text's tokens, without its punctuation.
func (r Rules) Words(text string) []string {
	var keys []string
	scanner := r.Scanner()
	for scanner.Reset([]byte(text)); scanner.Scan(); {
		for _, token := range scanner.Sentence() {
			if key := r.Key(string(token.Text)); IsWord(key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// Words is [Rules.Words] by the rules of this [Version].
func Words(text string) []string { return Rules(Version).Words(text) }

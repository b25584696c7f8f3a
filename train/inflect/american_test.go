package inflect_test

import (
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/inflect"
)

func TestAmerican(t *testing.T) {
	for pair := range strings.FieldsSeq(`colourful:colorful neighbours:neighbors behavioural:behavioral realised:realized
		organisation:organization analysing:analyzing centres:centers centred:centered theatre:theater fibre:fiber
		kilometres:kilometers manoeuvre:maneuver traveller:traveler marvellous:marvelous woollen:woolen anaemia:anemia
		paediatrician:pediatrician diarrhoea:diarrhea foetus:fetus defenceless:defenseless programmes:programs
		practised:practiced greyish:grayish fulfils:fulfills pyjamas:pajamas`) {
		british, want, _ := strings.Cut(pair, ":")
		if got := inflect.American(british); got != want {
			t.Errorf("%s became %s, want %s", british, got, want)
		}
	}
	for word := range strings.FieldsSeq("four mourning bourn timbre ogre acre prise rise poet shoes filled programmer aerie daemon outre color") {
		if got := inflect.American(word); got != word {
			t.Errorf("%s became %s", word, got)
		}
	}
}

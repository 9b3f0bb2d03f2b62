package notify

import "theke/ent"

// Describe says in German what a message was, and whether it went to the customer or the branch.
func Describe(m *ent.OrderMessage) string {
	if isForBranch(m.Topic) {
		return describe(m.Channel, m.Topic) + " an die Filiale"
	}
	return describe(m.Channel, m.Topic)
}

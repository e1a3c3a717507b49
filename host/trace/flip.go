package trace

// MarkFlip records the moment at which a run that --find-races found goes wrong. The page opens there.
func (r *Recorder) MarkFlip(text string) { r.emit(Event{Type: Warning, Code: "flip", Text: text}) }

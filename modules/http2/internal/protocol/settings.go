package protocol

// SETTINGS, in both directions.

import (
	"math"
	"slices"

	"golang.org/x/net/http2"
)

const (
	initialWindow    = 65535
	initialTableSize = 4096
	initialFrameSize = 16384
	maxWindow        = math.MaxInt32
)

// Settings are one end's values by id.
type Settings map[http2.SettingID]uint32

func initialSettings() Settings {
	return Settings{
		http2.SettingHeaderTableSize: initialTableSize, http2.SettingEnablePush: 1,
		http2.SettingMaxConcurrentStreams: math.MaxUint32, http2.SettingInitialWindowSize: initialWindow,
		http2.SettingMaxFrameSize: initialFrameSize, http2.SettingMaxHeaderListSize: math.MaxUint32,
		http2.SettingEnableConnectProtocol: 0,
	}
}

// SendSettings announces settings. They hold from the SettingsAnswered event on.
func (s *Session) SendSettings(settings []http2.Setting) {
	s.unacknowledged.push(settings)
	write := func() { _ = s.framer.WriteSettings(settings...) }
	if s.announced == nil {
		s.announced = initialSettings()
		write() // the first frame, whatever else was queued before the connection
	} else {
		s.later(write)
	}
	standard := initialSettings()
	for _, setting := range settings {
		if _, isStandard := standard[setting.ID]; isStandard {
			s.announced[setting.ID] = setting.Val
		} else {
			s.Local[setting.ID] = setting.Val // nothing here depends on it
		}
	}
}

func (s *Session) onSettings(frame *http2.SettingsFrame) {
	if frame.IsAck() {
		s.onSettingsAnswer()
		return
	}
	if frame.NumSettings() > int(s.config.MaxSettings) {
		s.fail(http2.ErrCodeEnhanceYourCalm, Flood)
		return
	}
	if !s.heardSettings {
		s.heardSettings, s.Remote[http2.SettingMaxConcurrentStreams] = true, math.MaxUint32
	}
	previousWindow := s.Remote[http2.SettingInitialWindowSize]
	for i := 0; i < frame.NumSettings() && !s.ended; i++ {
		s.applyRemote(frame.Setting(i))
	}
	// Once for the frame, as it visits every stream.
	if change := int64(s.Remote[http2.SettingInitialWindowSize]) - int64(previousWindow); change != 0 {
		for stream := range s.Streams() {
			if !stream.widen(change) {
				s.violation(http2.ErrCodeFlowControl)
			}
		}
	}
	if s.answer(func() { _ = s.framer.WriteSettingsAck() }); !s.ended {
		s.events.push(Event{Kind: SettingsReceived})
	}
}

func (s *Session) applyRemote(setting http2.Setting) {
	previous, isKnown := s.Remote[setting.ID]
	if err := setting.Valid(); err != nil {
		s.violation(codeOf(err))
		return
	}
	switch setting.ID {
	case http2.SettingHeaderTableSize:
		// In its place among the frames: the peer applies it to what follows our answer.
		s.later(func() { s.encoder.SetMaxDynamicTableSize(setting.Val) })
	case http2.SettingEnableConnectProtocol:
		if setting.Val < previous {
			s.violation(http2.ErrCodeProtocol)
		}
	}
	if isKnown || slices.Contains(s.config.CustomSettings, setting.ID) {
		s.Remote[setting.ID] = setting.Val
	}
}

func (s *Session) onSettingsAnswer() {
	if s.unacknowledged.len() == 0 {
		s.violation(http2.ErrCodeProtocol)
		return
	}
	for _, setting := range s.unacknowledged.pop() {
		switch setting.ID {
		case http2.SettingHeaderTableSize:
			s.decoder.SetAllowedMaxDynamicTableSize(setting.Val)
		case http2.SettingInitialWindowSize:
			for stream := range s.Streams() {
				stream.inflow.left += int64(setting.Val) - stream.inflow.size
				stream.inflow.size = int64(setting.Val)
				stream.reopenWindow()
			}
		}
		s.Local[setting.ID] = setting.Val
	}
	s.events.push(Event{Kind: SettingsAnswered})
}

#pragma once

#include <csignal>

namespace util {

// Ctrl-C, SIGTERM and the like that arrive during its life are delivered at its end.
class SignalsHeld {
 public:
  SignalsHeld();
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld();

 private:
  sigset_t m_before{};
};

// Helm passes no signal on to a plugin. After this call, the end of our parent counts as a SIGTERM to us.
void end_with_parent();

// The parent is looked at only every few milliseconds. This looks now, ahead of a step that changes things.
void end_if_abandoned();

// A signal that we outlive has told us to stop, so the parent's end need not. Safe in a signal handler.
void note_interruption();

}  // namespace util

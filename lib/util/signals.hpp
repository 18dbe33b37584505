#pragma once

#include <csignal>

// Controls when the plugin stops: it defers signals, and ends when the Helm that started it has ended.
namespace util {

// While this object exists, Ctrl-C, SIGTERM and similar signals are blocked. They are delivered afterwards.
class SignalsDeferred {
 public:
  SignalsDeferred();
  SignalsDeferred(const SignalsDeferred&) = delete;
  SignalsDeferred& operator=(const SignalsDeferred&) = delete;
  ~SignalsDeferred();

 private:
  sigset_t m_before{};
};

// Helm passes no signal on to a plugin. After this call, the end of our parent counts as a SIGTERM to us.
void end_with_parent();

// Checks right now whether the parent has ended. Call it before a write, since the poll may lag by 20 ms.
void end_if_abandoned();

// Stops watching the parent, because a signal has already told us to stop. A signal handler may call this.
void note_interruption();

}  // namespace util

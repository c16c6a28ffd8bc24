/* Oddboard as an engine of the Universal Game Interface. See docs/ugi.md. */
#pragma once

#include "ugi/settings.h"

/* Obeys standard input until "quit" or its end. */
void ugi_serve(const EngineSettings *settings);

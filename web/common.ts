// What the player's two threads both use. The bundler makes a file for each set of scripts that share some code.
// Every script of the player imports all of this, so that there is one such file, which compresses far better.

import '../engine/pictures/state-colours.ts';
import '../engine/starts/catalogue.ts';
import '../engine/starts/link.ts';
import '../engine/starts/start.ts';
import './simulator/camera.ts';
import './thread.ts';

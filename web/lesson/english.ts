import type { Figures } from './figures.ts';
import type { LessonText } from './text.ts';

export const english = (n: Figures): LessonText => ({
  language: 'English',
  title: 'A game that plays itself',
  text: 'Take a grid. Each cell is alive or dead, and all it can do is count its living neighbours. From nothing more come things that pulse, travel and build other things. Every world on this page really runs: press play and see.',
  lawNames: ['Birth', 'Survival', 'Death'],
  life: {
    title: 'Conway’s Life',
    text: `A square touches ${n.lifeNeighbours} others, by its sides and its corners. John Conway gave them these rules, and applying them to every cell at once makes the next generation.`,
    laws: [
      `A dead cell with exactly ${n.lifeBirth} living neighbours comes to life.`,
      `A living cell with ${n.lifeSurvival} stays alive.`,
      'Any other living cell dies, of loneliness or of crowding.',
    ],
  },
  bees: {
    title: 'The bees',
    text: `In a honeycomb a cell has ${n.beeNeighbours} neighbours, and the rules are more generous. This colony begins with ${n.beesAtFirst} bees, and by generation ${n.beeGeneration} it has ${n.beesThen}.`,
    laws: [
      `An empty cell with ${n.beeBirth} bees around it hatches a new one.`,
      `A bee with ${n.beeSurvival} neighbours lives on.`,
      'Any other bee dies, and leaves its cell empty.',
    ],
  },
  zoo: {
    title: 'What lives in Life',
    text: 'The rules mention none of these creatures. People found them by watching, and sorted them by what they do.',
  },
  specimens: {
    beehive: { title: 'Still life', text: 'In the beehive no cell dies and none is born, so it never changes.' },
    pulsar: { title: 'Oscillator', text: `The pulsar is back as it began every ${n.pulsarPeriod} generations.` },
    glider: {
      title: 'Spaceship',
      text: `The glider is back every ${n.gliderPeriod} generations, one cell further on.`,
    },
    puffer: {
      title: 'Puffer',
      text: `A traveller that leaves a trail. This one drops a small oscillator every ${n.pufferPeriod} generations.`,
    },
    gun: { title: 'Gun', text: `Gosper’s gun stays where it is, and fires a glider every ${n.gunPeriod} generations.` },
  },
  workshop: {
    title: 'Questions to try',
    text: `Most of these use Mini Life: Conway’s rules on a grid of ${n.miniSide} by ${n.miniSide} whose edges are joined, so that what leaves on one side comes back on the other. Click or tap a cell to change it. Make a guess before you look at the answer.`,
  },
  questions: {
    settling: {
      title: 'How many generations do simple starts need to become still lifes?',
      text: 'Step forward one generation at a time, and count until nothing changes. Then draw small shapes of your own. Do they all come to rest?',
      answer: `An L of ${n.cornerCells} cells needs ${n.cornerLifespan}: the empty corner is born, and makes a block. A row of ${n.rowCells} needs ${n.rowLifespan}, and ends as a beehive. But take one cell off the end of that row, and it blinks for ever.`,
    },
    forever: {
      title: 'Is there a start that never settles or cycles?',
      text: 'Let a random soup run until it calms down. Could a cleverer start keep on doing something new? Would it help to have more room?',
      answer: `Not on a finite grid. The ${n.miniCells} cells of Mini Life can be arranged in a vast number of ways, but not an endless one, so some arrangement must come round again, and from there on everything repeats. On the endless plane, yes: a gun has ${n.gliderCells} more cells every ${n.gunPeriod} generations, so it is never the same twice.`,
    },
    travelling: {
      title: 'Can you draw a pattern that travels?',
      text: `No cell ever moves: cells are only born and die. Yet ${n.gliderCells} of them are enough to make a shape that does. If you find it, what will happen at the edge?`,
      answer: `The glider takes one diagonal step every ${n.gliderPeriod} generations, so it laps Mini Life and is back where it began after ${n.gliderLap}. With walls in place of the joined edges, it crashes into the corner, and by generation ${n.gliderCrash} it has become a block.`,
    },
    filling: {
      title: 'Can a small start grow to fill all space?',
      text: `A gun fills only a thin line. This pattern of ${n.maxCells} cells is called Max. Run it on the plane, and then guess what it will do in Mini Life.`,
      answer: `On the plane Max spreads its stripes in every direction without end, and has ${n.maxThen} cells by generation ${n.maxGeneration}. In Mini Life its corners meet round the back and wreck each other. It peaks at ${n.maxPeak} cells and collapses, and from generation ${n.maxLifespan} only ${n.maxRemains} are left.`,
    },
    halves: {
      title: 'Why does a generation need two half-steps?',
      text: 'Here each step does half the job. The first marks the cells about to be born with a plus, and those about to die with a cross. The second changes them. Why not do both at once?',
      answer:
        'Because every cell must count the same generation. A cell that is about to die is still a neighbour, and one that is about to be born is not one yet. So first they all decide while nothing changes, and only then do they all change.',
    },
    haste: {
      title: 'What if cells changed as soon as they had counted?',
      text: 'In this world the cells take turns, row by row from the top left, and each changes at once. The rules are Conway’s, and the start is a glider. Will it still fly?',
      answer: `No. Cells that count later see a mixture of the old generation and the new, and the glider freezes into a still life after only ${n.inPlaceLifespan} generations. With the same rules and different timing, it is a different game.`,
    },
  },
  worlds: {
    blank: 'Blank grid',
    corner: 'An L',
    row: 'A row',
    soup: 'A soup in Mini Life',
    gun: 'A gun on the plane',
    lap: 'Hint: a glider',
    walls: 'With walls',
    max: 'On the plane',
    miniMax: 'In Mini Life',
    halfSteps: 'Start again',
    inPlace: 'One by one',
    together: 'All together',
  },
  reveal: 'Show the answer',
  farewell: {
    title: 'Now ask your own',
    text: 'The playground has a catalogue of famous patterns, other rules to try, and a link for whatever you find. Or write these rules as a program of your own, and let Panal check what it prints.',
    check: 'Check your program',
    link: 'Open the playground',
  },
});

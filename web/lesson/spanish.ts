import type { Figures } from './figures.ts';
import type { LessonText } from './text.ts';

export const spanish = (n: Figures): LessonText => ({
  language: 'Español',
  title: 'Un juego que se juega solo',
  text: 'Imagina una cuadrícula. Cada célula está viva o muerta, y lo único que sabe hacer es contar sus vecinas vivas. Con tan poco aparecen cosas que laten, viajan y fabrican otras cosas. Todos los mundos de esta página funcionan de verdad: ponlos en marcha y verás.',
  lawNames: ['Nace', 'Sobrevive', 'Muere'],
  life: {
    title: 'El juego de la vida',
    text: `Cada casilla toca a otras ${n.lifeNeighbours}, por los lados y por las esquinas. John Conway les dio estas reglas; al aplicarlas a todas las células a la vez se obtiene la siguiente generación.`,
    laws: [
      `Una célula muerta con exactamente ${n.lifeBirth} vecinas vivas cobra vida.`,
      `Una célula viva con ${n.lifeSurvival} sigue viva.`,
      'Cualquier otra célula viva muere, de soledad o por falta de espacio.',
    ],
  },
  bees: {
    title: 'Las abejas',
    text: `En un panal cada celda tiene ${n.beeNeighbours} vecinas, y las reglas son más generosas. Esta colonia empieza con ${n.beesAtFirst} abejas y en la generación ${n.beeGeneration} ya tiene ${n.beesThen}.`,
    laws: [
      `En una celda vacía rodeada de ${n.beeBirth} abejas nace una nueva.`,
      `Una abeja con ${n.beeSurvival} vecinas sigue viva.`,
      'Cualquier otra abeja muere y deja su celda vacía.',
    ],
  },
  zoo: {
    title: 'La fauna del juego',
    text: 'Las reglas no mencionan a ninguna de estas criaturas. Se descubrieron observando, y se clasifican según lo que hacen.',
  },
  specimens: {
    beehive: { title: 'Vida estática', text: 'En la colmena no nace ni muere nadie, así que nunca cambia.' },
    pulsar: { title: 'Oscilador', text: `El púlsar recupera su forma cada ${n.pulsarPeriod} generaciones.` },
    glider: {
      title: 'Nave',
      text: `El planeador reaparece cada ${n.gliderPeriod} generaciones, una casilla más allá.`,
    },
    puffer: {
      title: 'Locomotora',
      text: `Una viajera que deja rastro. Esta suelta un pequeño oscilador cada ${n.pufferPeriod} generaciones.`,
    },
    gun: {
      title: 'Cañón',
      text: `El cañón de Gosper se queda en su sitio y dispara un planeador cada ${n.gunPeriod} generaciones.`,
    },
  },
  workshop: {
    title: 'Preguntas para experimentar',
    text: `Casi todas usan Mini Life: las reglas de Conway en una cuadrícula de ${n.miniSide} por ${n.miniSide} con los bordes unidos, de modo que lo que sale por un lado entra por el otro. Toca una célula o haz clic en ella para cambiarla. Antes de ver la respuesta, intenta adivinarla.`,
  },
  questions: {
    settling: {
      title: '¿Cuántas generaciones tarda una figura sencilla en quedarse quieta?',
      text: 'Avanza de generación en generación y cuenta hasta que ya no cambie nada. Después dibuja tus propias figuras. ¿Se detienen todas?',
      answer: `Una L de ${n.cornerCells} células tarda ${n.cornerLifespan}: nace la esquina que faltaba y se forma un bloque. Una fila de ${n.rowCells} tarda ${n.rowLifespan} y acaba en colmena. Pero si quitas una célula de un extremo de esa fila, parpadea para siempre.`,
    },
    forever: {
      title: '¿Hay algún comienzo que nunca se detenga ni se repita?',
      text: 'Deja correr una sopa al azar hasta que se calme. ¿Podría un comienzo más ingenioso hacer siempre algo nuevo? ¿Serviría de algo tener más espacio?',
      answer: `En una cuadrícula finita, no. Las ${n.miniCells} células de Mini Life admiten muchísimas combinaciones, pero no infinitas: tarde o temprano alguna vuelve a salir, y desde ahí todo se repite. En el plano infinito, sí: un cañón suma ${n.gliderCells} células cada ${n.gunPeriod} generaciones, así que nunca vuelve a ser el mismo.`,
    },
    travelling: {
      title: '¿Puedes dibujar una figura que viaje?',
      text: `Las células no se mueven: solo nacen y mueren. Aun así, bastan ${n.gliderCells} para formar una figura que avanza. Si la encuentras, ¿qué pasará cuando llegue al borde?`,
      answer: `El planeador da un paso en diagonal cada ${n.gliderPeriod} generaciones, así que da la vuelta a Mini Life y regresa al punto de partida en ${n.gliderLap}. Si en lugar de bordes unidos hay paredes, choca contra la esquina y en la generación ${n.gliderCrash} queda convertido en un bloque.`,
    },
    filling: {
      title: '¿Puede una figura pequeña crecer hasta llenar todo el espacio?',
      text: `Un cañón solo llena una franja estrecha. Esta figura de ${n.maxCells} células se llama Max. Ponla en marcha en el plano y luego adivina qué hará en Mini Life.`,
      answer: `En el plano, Max extiende sus rayas sin fin en todas direcciones, y en la generación ${n.maxGeneration} tiene ${n.maxThen} células. En Mini Life sus puntas se encuentran al dar la vuelta y se destrozan entre sí. Llega a ${n.maxPeak} células y se derrumba: desde la generación ${n.maxLifespan} solo quedan ${n.maxRemains}.`,
    },
    halves: {
      title: '¿Por qué una generación necesita dos medios pasos?',
      text: 'Aquí cada paso hace la mitad del trabajo. El primero marca con un signo más las células que van a nacer y con un aspa las que van a morir. El segundo las cambia. ¿Por qué no hacerlo todo de una vez?',
      answer:
        'Porque todas las células tienen que contar sobre la misma generación. La que va a morir todavía es una vecina, y la que va a nacer aún no lo es. Por eso primero deciden todas, sin que nada cambie, y solo después cambian todas.',
    },
    haste: {
      title: '¿Y si cada célula cambiara en cuanto termina de contar?',
      text: 'En este mundo las células van por turnos, fila por fila desde la esquina superior izquierda, y cada una cambia al instante. Las reglas son las de Conway y la figura es un planeador. ¿Seguirá volando?',
      answer: `No. Las células que cuentan más tarde ven una mezcla de la generación vieja y la nueva, y el planeador se congela en solo ${n.inPlaceLifespan} generaciones. Las mismas reglas, aplicadas en otro momento, dan un juego distinto.`,
    },
  },
  worlds: {
    blank: 'En blanco',
    corner: 'Una L',
    row: 'Una fila',
    soup: 'Sopa en Mini Life',
    gun: 'Cañón en el plano',
    lap: 'Pista: un planeador',
    walls: 'Con paredes',
    max: 'En el plano',
    miniMax: 'En Mini Life',
    halfSteps: 'Volver a empezar',
    inPlace: 'Una por una',
    together: 'Todas a la vez',
  },
  reveal: 'Ver la respuesta',
  farewell: {
    title: 'Ahora pregunta tú',
    text: 'En el laboratorio, que está en inglés, hay un catálogo de figuras famosas, otras reglas para probar y un enlace para cada cosa que descubras. O escribe tú un programa con estas reglas, y deja que Panal compruebe lo que imprime.',
    check: 'Comprueba tu programa',
    link: 'Abrir el laboratorio',
  },
});

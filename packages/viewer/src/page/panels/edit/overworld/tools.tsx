// The buildings that can be placed, and the controls for whatever is selected on the map.
import { computed } from '@preact/signals';
import type { BuildingSpec } from '@waldo/sim';
import { pointName } from '@waldo/sim/model';
import { buildingName, capitalised, counted, exhibits, featureTally, typeName } from '@waldo/sim/text';
import type { VNode } from 'preact';
import { drawFitted } from '../../../../art/molecules.js';
import { Picture } from '../../../parts/art.js';
import { dispatch } from '../../../parts/keys.js';
import { Button } from '../../../parts/widgets.js';
import { design } from '../../../state/sight.js';
import { type Mode, menuAt, toolHandlers } from '../mode.js';
import { keyFor, OVERWORLD_KEYS, POINTER, plotUnder } from './input.js';
import { drawOverlay } from './overlay.js';
import {
  EMPTY_HANDED,
  goInside,
  isReactorSelected,
  place,
  removeSelected,
  selectedBuilding,
  selectedPipe,
  set,
  yard,
} from './yard.js';

const MOST_EXHIBITS = 12;

const inHand = computed(() => yard.value.tool);

const PALETTE = {
  inHand: () => inHand.value,
  take: (tool: BuildingSpec | null) => set({ ...EMPTY_HANDED, tool }),
  place,
  under: plotUnder,
  set,
};

function Tools(): VNode {
  const { level, reactors } = design.value;
  return (
    <>
      <p class="hint" id="reactors-used">
        {reactors} of {counted(level.maxReactors, 'reactor')}
      </p>
      <div id="buildings">
        {[...level.placeable.values()].map((spec) => (
          <Button
            key={spec.type}
            title={`${capitalised(typeName(spec.type))} (${keyFor(spec)})`}
            {...toolHandlers(PALETTE, spec, inHand.value?.type === spec.type)}
          >
            <b>{capitalised(typeName(spec.type))}</b>
            <small>{spec.role === 'reactor' && featureTally(spec.reactor).join(', ')}</small>
          </Button>
        ))}
      </div>
    </>
  );
}

function Settings(): VNode {
  const building = design.value.buildings[selectedBuilding.value];
  const closing = (act: () => void) => (): void => {
    menuAt.value = null;
    act();
  };
  return (
    <div class="row">
      {(building ? exhibits(building.spec) : []).slice(0, MOST_EXHIBITS).map(({ molecule, note }, index) => (
        <figure key={index} class="exhibit">
          <Picture art={drawFitted(molecule, 80, 80, 30)} reach={42} />
          <figcaption>
            {molecule.name} <small>{note}</small>
          </figcaption>
        </figure>
      ))}
      {isReactorSelected() && (
        <Button title="Go inside (I)" onClick={closing(goInside)}>
          Go inside
        </Button>
      )}
      {(selectedPipe.value || building?.preset === false) && (
        <Button title="Remove (Delete)" onClick={closing(removeSelected)}>
          Remove
        </Button>
      )}
    </div>
  );
}

function describeSelection(): string {
  const [shown, building, pipe] = [design.value, selectedBuilding.value, selectedPipe.value];
  if (building >= 0) return `${capitalised(buildingName(shown, building))} at ${pointName(shown.buildings[building])}`;
  if (!pipe) return 'Nothing selected';
  const { to } = shown.buildings[pipe.building].pipes[pipe.pipe];
  return `Pipe from ${buildingName(shown, pipe.building)} to ${to ? buildingName(shown, to.building) : 'nowhere'}`;
}

export const OVERWORLD: Mode = {
  Tools,
  Settings,
  hint: 'Drag a building onto the map. Drag from a pipe to draw it on to a green inlet; pipes cross at right angles. Double-click a reactor to edit it.',
  stage: POINTER,
  describeSelection,
  overlay: drawOverlay,
  onKey: (key) => dispatch(OVERWORLD_KEYS, key),
  reset: () => set(EMPTY_HANDED),
};

// The page's own messages, and the progress of slow work.

import type { VNode } from "preact";

import { Button, Close } from "../parts/button.tsx";
import { Problem } from "../parts/message.tsx";
import { cancelSlowJobs, jobs } from "../state/activity.ts";
import { capitalised } from "../words.ts";
import { kept } from "./navigation.ts";
import { complaint, notice } from "./notices.ts";
import type { Kept } from "./storage.ts";
import { activeView } from "./views.ts";

const WARNINGS: Record<Kept, string> = {
  all: "",
  state: "The browser has no room for the history, so you will not be able to undo after a reload.",
  nothing: "The browser cannot keep this, so a reload would lose it.",
};

export function Alerts(): VNode {
  return (
    <div class="alerts">
      <p class="warning" role="alert">
        {WARNINGS[kept.value[activeView.value] ?? "all"]}
      </p>
      <Problem id="complaint" message={complaint.value} isRevealed />
      {complaint.value && <Close onClick={() => (complaint.value = "")} />}
    </div>
  );
}

export function Toasts(): VNode {
  const slow = jobs.value.filter(({ isSlow }) => isSlow);
  const job = slow.find(({ cancel }) => cancel) ?? slow[0];
  return (
    <div class="toasts">
      {job && (
        <div id="activity" class="toast">
          <span id="stage" role="status">
            {capitalised(job.stage)}…
          </span>
          {job.isMeasurable && job.fraction > 0 ? (
            <progress key="measured" aria-labelledby="stage" value={job.fraction} />
          ) : (
            <progress key="endless" aria-labelledby="stage" />
          )}
          {job.cancel && (
            <Button id="cancel" onClick={cancelSlowJobs}>
              Cancel
            </Button>
          )}
        </div>
      )}
      <p id="notice" class="toast" role="status">
        {notice.value}
      </p>
    </div>
  );
}

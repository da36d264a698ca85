package temporal

import (
	"time"

	"go.temporal.io/server/common/dynamicconfig"
)

const (
	// historyShards counts at a database's first start; Temporal ignores later changes.
	historyShards = 4
	// Each of the four services has a pool on each store. Only history fills its own.
	mainConns       = 16
	visibilityConns = 4

	retention        = 30 * 24 * time.Hour
	namespaceRefresh = 250 * time.Millisecond
	// unlimited lifts rate limits that are there to share a cluster between tenants.
	unlimited = 100_000
)

var dynamicConfig = dynamicconfig.StaticClient{
	dynamicconfig.EnableServerVersionCheck.Key():      false,
	dynamicconfig.EnableEagerWorkflowStart.Key():      true,
	dynamicconfig.NamespaceCacheRefreshInterval.Key(): namespaceRefresh,

	// Partitions spread a queue over hosts. On one host they only add a hop.
	dynamicconfig.MatchingNumTaskqueueReadPartitions.Key():  1,
	dynamicconfig.MatchingNumTaskqueueWritePartitions.Key(): 1,

	// A shard would write one workflow at a time, and in a rush payments would queue for it. After a second
	// in that queue Temporal drops a task that it was handing to a worker, and repeats it ten seconds later.
	dynamicconfig.ShardIOConcurrency.Key(): mainConns / historyShards,

	// Each read of a queue costs a query, however little it finds. Lists and timers
	// are no finer than a second anyway; the transfer queue is what buyers wait for.
	dynamicconfig.VisibilityProcessorMaxPollRPS.Key(): 2,
	dynamicconfig.TimerProcessorMaxPollRPS.Key():      4,

	// Each queue would have 512 workers. A wave of deadlines would then start all at once, and the
	// payments among them wait behind it. With few, the timers wait, and a payment's signal needs none.
	// With as few as 4, a machine that stays busy leaves some timers waiting for minutes.
	dynamicconfig.TimerProcessorSchedulerWorkerCount.Key():      16,
	dynamicconfig.VisibilityProcessorSchedulerWorkerCount.Key(): visibilityConns,
	dynamicconfig.TransferProcessorSchedulerWorkerCount.Key():   64,

	// usher keeps no payload outside Temporal, and looking for one walks every event.
	dynamicconfig.ExternalPayloadsEnabled.Key(): false,

	// A refund can start a new run right after the booking's first has ended.
	dynamicconfig.WorkflowIdReuseMinimalInterval.Key(): time.Duration(0),

	dynamicconfig.FrontendRPS.Key():                                  unlimited,
	dynamicconfig.FrontendMaxNamespaceRPSPerInstance.Key():           unlimited,
	dynamicconfig.FrontendMaxNamespaceVisibilityRPSPerInstance.Key(): unlimited,
	dynamicconfig.HistoryRPS.Key():                                   unlimited,
	dynamicconfig.MatchingRPS.Key():                                  unlimited,
}

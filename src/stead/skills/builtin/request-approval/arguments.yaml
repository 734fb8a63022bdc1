version: 1
arguments:
  approver: {description: who has to approve, type: phrase, required: true}
  what: {description: what is to be approved, type: phrase, required: true}
  notify: {description: "who is told once it is approved, if the user says", type: phrase}
examples:
  - Ask [Maya](approver) to approve [the travel budget](what), then notify [#finance](notify)
  - Get [Hugo](approver)'s sign-off on [the new contract](what)
  - 请[周经理](approver)审批[采购申请](what)，通过后通知[财务群](notify)
  - Request approval from [my manager](approver) for [Friday's release](what) and once approved tell [the team](notify)
  - Have [Ines](approver) sign off [the refund](what), and if she agrees let [Karl](notify) know
  - 找[赵老师](approver)批准[我的请假](what)
  - Send [the design](what) to [Olga](approver) for approval, and inform [Felix](notify) when it's approved
  - I need [Greta](approver)'s approval for [a new laptop](what)
  - 把[报销单](what)提交给[刘总](approver)审批，批了以后告诉[小陈](notify)
  - Get the go-ahead from [Yusuf](approver) on [the price change](what) before announcing it to [#sales](notify)
  - Start an approval for [the offsite](what) with [Bea](approver)
  - 向[孙悦](approver)申请批准[上线计划](what)，同意后同步给[项目组](notify)
